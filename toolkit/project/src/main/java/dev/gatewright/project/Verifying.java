package dev.gatewright.project;

import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs the checks that a change owes. The gates say which those are. */
record Verifying(Project project, Gates gates, Consumer<Run> prepare) {
    private static final String OWED = "check-owed";

    /** Gives the facts as they are afterwards. */
    List<Fact> verify() throws InterruptedException {
        requireSomethingToMeasureFrom();
        new UnitOfWork(project).startIfNone(project.workspace().snapshot(), false);
        List<Fact> facts = project.facts(gates);
        Set<Check> ran = new HashSet<>();
        // A check that writes files, as a generator does, can make another one owed.
        for (List<Check> owed = owed(facts, ran); !owed.isEmpty(); owed = owed(facts, ran)) {
            for (Check check : owed) {
                run(check);
                ran.add(check);
            }
            facts = project.facts(gates);
        }
        return facts;
    }

    private void requireSomethingToMeasureFrom() {
        if (project.base().isPresent() || Start.exists(project.journal())) {
            return;
        }
        if (project.config().policy().checks().isEmpty()) {
            throw new InputException(
                    Project.CONFIG,
                    "it names no `checks` to run",
                    "add them, or record a run with `gatewright run -- COMMAND`");
        }
        if (new UnitOfWork(project).head().isEmpty()) {
            throw new InputException(
                    "",
                    "there is no start and no commit, so what has changed is unknown",
                    "run `gatewright start` before the work");
        }
    }

    private List<Check> owed(List<Fact> facts, Set<Check> ran) {
        Set<String> names = gates.judge(facts).findings().stream()
                .filter(finding ->
                        finding.code().equals(OWED) && finding.waiver().isEmpty())
                .map(Finding::subject)
                .collect(Collectors.toSet());
        return project.config().policy().checks().stream()
                .filter(check -> names.contains(check.name()) && !ran.contains(check))
                .toList();
    }

    private void run(Check check) throws InterruptedException {
        project.caller().note("running " + check.name() + ": " + check.run());
        Run run = project.fromItsRoot().run(Shell.running(check.run()));
        if (check.isBuild()) {
            run.asBuild("default");
        }
        check.reports().forEach(run::report);
        prepare.accept(run);
        run.record();
    }
}
