package dev.gatewright.cli.explain;

import dev.gatewright.Explanation;
import dev.gatewright.Gates;
import dev.gatewright.audit.formats.ExplanationFormat;
import dev.gatewright.cli.inputs.InputOptions;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.facts.Fact;
import dev.gatewright.project.Project;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Show why a rule fired, or why it did not.")
public final class ExplainCommand implements Runnable {

    private final Terminal terminal;

    @Parameters(
            index = "0",
            paramLabel = "RULE-OR-CODE",
            description = "A finding's code, a rule's name, or some words of that name.")
    String name = "";

    @Parameters(index = "1..*", paramLabel = "FILE", description = "The evidence, as for check. Default: the journal.")
    List<String> files = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, json. Default: text.")
    ExplanationFormat format = ExplanationFormat.TEXT;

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
        Project project = inputs.project(rules);
        Gates gates = rules.gates(project).build();
        List<Fact> facts = inputs.read(files, gates.factTypes(), project);
        Explanation explanation = subject == null ? gates.explain(name, facts) : gates.explain(name, facts, subject);
        terminal.out().print(format.render(explanation, terminal.view()));
    }
}
