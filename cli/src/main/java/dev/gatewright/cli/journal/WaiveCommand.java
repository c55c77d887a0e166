package dev.gatewright.cli.journal;

import dev.gatewright.Finding;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.inputs.LiveJournal;
import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.PendingRun;
import dev.gatewright.cli.project.Project;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Waiver;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.text.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "waive", description = "Let a finding stand without blocking, until there is new evidence.")
public final class WaiveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "CODE", description = "The finding's code, or a gate's id for all its codes.")
    String code;

    @Parameters(index = "1", paramLabel = "SUBJECT", description = "What the finding is about, such as a suite.")
    String subject;

    @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why it is acceptable.")
    String reason;

    @Option(names = "--by", paramLabel = "NAME", description = "Who answers for it. Default: your user name.")
    @Nullable
    String by;

    @Mixin
    JournalOption journal;

    @Mixin
    SetupOptions rules;

    WaiveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Project project = rules.project();
        Judge judge = rules.setup(project).load();
        requireKnownCode(judge.pack().manifest());
        Waiver waiver = Waiver.builder()
                .code(code)
                .subject(subject)
                .by(by != null ? by.strip() : terminal.variable("USER").orElse(System.getProperty("user.name")))
                .reason(reason.strip())
                .build();

        Path file = journal.toAppendTo(project);
        List<Fact> facts = new ArrayList<>(
                Files.exists(file) ? LiveJournal.recorded(file, judge.factTypes(), terminal) : List.of());
        int recorded = facts.size();
        facts.addAll(LiveJournal.present(project.workspace(project.root(), List.of(file)), facts));
        List<Finding> ofThisCode = judge.judge(facts, null).findings().stream()
                .filter(finding -> finding.code().equals(code) || finding.gate().equals(code))
                .toList();
        List<Finding> waived = ofThisCode.stream()
                .filter(finding -> finding.subject().equals(subject))
                .toList();

        // A waiver covers only what came before it, so what was seen in the workspace is recorded first.
        Stream<Fact> seen = waived.stream()
                .flatMap(finding -> finding.evidence().stream())
                .filter(fact -> fact.seq() > recorded)
                .distinct()
                .sorted(Comparator.comparingLong(Fact::seq));
        PendingRun.append(file, Stream.concat(seen, Stream.of(waiver)).toList(), terminal);
        tell(waived, ofThisCode);
        return ExitCode.OK;
    }

    private void requireKnownCode(Manifest pack) {
        Set<String> known = new TreeSet<>(pack.gateIds());
        pack.rules().stream().map(RuleSpec::finding).filter(Objects::nonNull).forEach(gives -> known.add(gives.code()));
        if (!known.contains(code)) {
            throw new InputException(
                    "",
                    "no gate has the id or the code " + Spelling.quote(code),
                    Spelling.nearest(code, known)
                            .map(near -> "did you mean `" + near + "`?")
                            .orElse("see `gatewright rules list`"));
        }
    }

    private void tell(List<Finding> waived, List<Finding> ofThisCode) {
        waived.forEach(finding ->
                terminal.note("waived " + finding.code() + " about " + subject + ", until there is new evidence"));
        if (waived.isEmpty()) {
            List<String> subjects =
                    ofThisCode.stream().map(Finding::subject).distinct().toList();
            terminal.warn("the waiver is recorded, but the journal gives no " + code + " about "
                    + Spelling.quote(subject) + "; "
                    + (subjects.isEmpty() ? "a waiver covers no later evidence" : Spelling.suggest(subject, subjects)));
        }
    }
}
