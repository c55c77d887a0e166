package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Selections;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.RunUnderWay;
import java.util.List;
import java.util.stream.Stream;

/** The facts of a history's runs: one for each, and then which of them contain others. */
final class RunFacts {
    private RunFacts() {}

    static List<Fact> of(List<Timeline.Entry> entries) {
        List<Fact> runs = entries.stream()
                .map(entry -> fact(entry).withSource(entry.given().place()))
                .toList();
        return Stream.concat(runs.stream(), Selections.of(runs).containments().stream())
                .toList();
    }

    private static Fact fact(Timeline.Entry entry) {
        CommandRun run = entry.run();
        Job job = entry.given().job();
        if (run.kind() == CommandRun.Kind.BUILD) {
            return run.toBuildCycle()
                    .revision(entry.revision())
                    .startedAt(job.startedAt())
                    .endedAt(job.endedAt())
                    .build();
        }
        if (job.isAwaited() && !run.hasOutcome()) {
            return RunUnderWay.builder().command(run.command()).build();
        }
        return run.toSuiteRun()
                .revision(entry.revision())
                .startedAt(job.startedAt())
                .endedAt(job.endedAt())
                .build();
    }
}
