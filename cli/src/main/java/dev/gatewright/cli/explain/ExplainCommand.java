package dev.gatewright.cli.explain;

import dev.gatewright.cli.inputs.InputOptions;
import dev.gatewright.cli.project.Project;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.SafeText;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.explain.Explainer;
import dev.gatewright.internal.explain.Explanation;
import dev.gatewright.internal.explain.Question;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.text.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Show why a rule fired, or why it did not.")
public final class ExplainCommand implements Runnable {
    enum Format {
        TEXT,
        JSON
    }

    private final Terminal terminal;

    @Parameters(
            index = "0",
            paramLabel = "RULE-OR-CODE",
            description = "A finding's code, a rule's name, or some words of that name.")
    String name = "";

    @Parameters(index = "1..*", paramLabel = "FILE", description = "The evidence, as for check. Default: the journal.")
    List<String> files = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, json. Default: text.")
    Format format = Format.TEXT;

    @Option(names = "--subject", paramLabel = "ID", description = "Explain it for this subject alone.")
    @Nullable
    String subject;

    @Mixin
    InputOptions inputs;

    @Mixin
    SetupOptions rules;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Project project = rules.project();
        Judge judge = rules.setup(project).load();
        Question question = Question.of(name, judge.pack().manifest());
        Explanation explanation =
                new Explainer(judge, inputs.read(files, judge.factTypes(), project)).explain(question, subject);
        terminal.out()
                .print(
                        format == Format.JSON
                                ? SafeText.json(Json.write(explanation.toMap())) + "\n"
                                : new Tree(terminal).render(explanation));
    }
}
