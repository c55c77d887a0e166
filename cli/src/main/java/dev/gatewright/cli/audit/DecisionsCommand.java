package dev.gatewright.cli.audit;

import dev.gatewright.Decision;
import dev.gatewright.audit.decisions.DecisionReport;
import dev.gatewright.audit.decisions.Decisions;
import dev.gatewright.audit.decisions.DecisionsFormat;
import dev.gatewright.audit.records.Label;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Progress;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "decisions",
        description = "Sum up recorded decisions: what blocks most, who waived what, and which rules were in force.",
        footer = "%nA TIME is a day (2026-12-01), a time (2026-12-01T09:30, in UTC unless it has an offset), or an age"
                + " (90m, 12h, 7d, 4w).%nExits 0, or 1 if a record cannot be read. No rule is run.")
public final class DecisionsCommand implements Callable<Integer> {
    private static final int MAX_ERRORS_SHOWN = 20;

    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder that --record wrote, or one record in it.")
    Path records = Path.of("");

    @Option(names = "--since", paramLabel = "TIME", description = "Only decisions from this time on.")
    @Nullable
    String since;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            description = "Only those before this time, or up to the end of this day.")
    @Nullable
    String until;

    @Option(names = "--label", paramLabel = "NAME=VALUE", description = "Only those with this label.")
    List<String> labels = new ArrayList<>();

    @Option(names = "--commit", paramLabel = "ID", description = "Only those at a commit whose id starts so.")
    @Nullable
    String commit;

    @Option(names = "--unit", paramLabel = "NAME", description = "Only those on this unit of work.")
    @Nullable
    String unit;

    @Option(
            names = "--gate",
            paramLabel = "GATE",
            description = "Only this gate's findings, and the decisions that have one.")
    @Nullable
    String gate;

    @Option(
            names = "--finding",
            paramLabel = "CODE",
            description = "Only this finding, and the decisions that have it.")
    @Nullable
    String code;

    @Option(
            names = "--decision",
            paramLabel = "DECISION",
            split = ",",
            description = "Only allow, wait, block or escalate.")
    List<Decision> decided = new ArrayList<>();

    @Option(names = "--by", paramLabel = "NAME", description = "Only those that hold this person's waiver or approval.")
    @Nullable
    String person;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, json, html. Default: text.")
    DecisionsFormat format = DecisionsFormat.TEXT;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "The most entries in each list. Default: 10 in text, 1000 in html, and all in json.")
    @Nullable
    Integer limit;

    DecisionsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (limit != null && limit < 0) {
            throw new InputException("--limit", "it is below 0", "give a number of entries, or 0 for the totals alone");
        }
        Decisions question = question();
        DecisionReport report;
        try (Progress progress = terminal.progress("Reading", question.size())) {
            report = question.read(progress::advance);
        }
        if (limit == null) {
            format.write(report, terminal.view(), terminal.out());
        } else {
            format.write(report, terminal.view(), limit, terminal.out());
        }
        List<Problem> problems = report.problems();
        problems.stream().limit(MAX_ERRORS_SHOWN).forEach(problem -> terminal.error(problem.toString()));
        if (problems.size() > MAX_ERRORS_SHOWN) {
            terminal.error((problems.size() - MAX_ERRORS_SHOWN) + " more; --format json lists all");
        }
        return problems.isEmpty() ? ExitCode.OK : ExitCode.UNDECIDED;
    }

    private Decisions question() {
        Instant now = Instant.now();
        Optional<Instant> start = Optional.ofNullable(since).map(text -> TimeArgument.start("--since", text, now));
        Optional<Instant> end = Optional.ofNullable(until).map(text -> TimeArgument.end("--until", text, now));
        if (start.isPresent() && end.isPresent() && !start.get().isBefore(end.get())) {
            throw new InputException("--since", "it is not before --until", "swap them");
        }
        Decisions question = Decisions.in(records);
        start.ifPresent(question::since);
        end.ifPresent(question::before);
        labels.stream().map(Label::parse).forEach(question::label);
        Optional.ofNullable(commit).ifPresent(question::commit);
        Optional.ofNullable(unit).ifPresent(question::unit);
        Optional.ofNullable(gate).ifPresent(question::gate);
        Optional.ofNullable(code).ifPresent(question::code);
        Optional.ofNullable(person).ifPresent(question::by);
        return decided.isEmpty() ? question : question.decided(Set.copyOf(decided));
    }
}
