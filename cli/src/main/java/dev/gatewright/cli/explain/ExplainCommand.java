package dev.gatewright.cli.explain;

import dev.gatewright.Explanation;
import dev.gatewright.Gates;
import dev.gatewright.audit.formats.ExplanationFormat;
import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.cli.inputs.InputOptions;
import dev.gatewright.cli.inputs.TypedFiles;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.project.Project;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "explain", description = "Show why a verdict is what it is, or why one rule fired or did not.")
public final class ExplainCommand implements Runnable {
    /** A code has no dot or slash, and a rule's name has spaces. */
    private static final Pattern PATH = Pattern.compile("\\S*[./\\\\]\\S*");

    private static final Set<String> OPTIONS_FOR_A_RECORD = Set.of("--format", "--subject");

    private final Terminal terminal;

    @Spec
    @Nullable
    CommandSpec command;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "RULE-OR-CODE",
            description = "A finding's code, a rule's name, or some words of that name. Default: the whole verdict.")
    @Nullable
    String first;

    @Parameters(
            index = "1..*",
            paramLabel = "FILE",
            description = "The evidence, as for check, or one record of a decision. Default: the journal.")
    List<String> rest = new ArrayList<>();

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
        List<String> files = new ArrayList<>(rest);
        String name = first;
        if (name != null && isFile(name)) {
            files.add(0, name);
            name = null;
        }
        Optional<String> record = files.stream()
                .filter(file -> !file.isEmpty() && DecisionRecord.isOne(terminal.path(file)))
                .findFirst();
        Explanation explanation = record.isPresent() ? ofRecord(name, record.get(), files) : ofEvidence(name, files);
        terminal.out().print(format.render(explanation, terminal.view()));
    }

    /** A bare word is a name even where a file has it too; {@code ./word} is the file. */
    private boolean isFile(String typed) {
        return typed.equals(TypedFiles.STANDARD_INPUT)
                || PATH.matcher(typed).matches()
                || (PATH.matcher(typed).find() && Files.exists(terminal.path(typed)));
    }

    private Explanation ofEvidence(@Nullable String name, List<String> files) {
        Project project = inputs.project(rules);
        Gates gates = rules.gates(project).build();
        return explain(name, gates, inputs.read(files, gates.factTypes(), project), subject);
    }

    private Explanation ofRecord(@Nullable String name, String file, List<String> files) {
        if (files.size() > 1) {
            throw new InputException(file, "a record holds all the facts of its decision", "name it alone");
        }
        for (OptionSpec option :
                Objects.requireNonNull(command).commandLine().getParseResult().matchedOptions()) {
            if (!OPTIONS_FOR_A_RECORD.contains(option.longestName())) {
                throw new InputException(
                        option.longestName(),
                        "a record is explained by its own facts, rules and settings",
                        "leave it out; `gatewright replay` tries an edit");
            }
        }
        DecisionRecord record = DecisionRecord.read(terminal.path(file));
        Gates gates = record.gates();
        record.requireVerdictOf(gates);
        String about = subject == null ? record.subject().orElse(null) : subject;
        return explain(name, gates, record.facts(gates.factTypes()), about);
    }

    private static Explanation explain(@Nullable String name, Gates gates, List<Fact> facts, @Nullable String about) {
        if (name == null) {
            return about == null ? gates.explainVerdict(facts) : gates.explainVerdict(facts, about);
        }
        return about == null ? gates.explain(name, facts) : gates.explain(name, facts, about);
    }
}
