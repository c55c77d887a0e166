package dev.gatewright.project;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.Purpose;
import dev.gatewright.facts.SuiteRun;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the caller says a run is. A null leaves what the command says. */
record Labels(
        CommandRun.@Nullable Kind kind,
        @Nullable String drive,
        @Nullable String suite,
        @Nullable Purpose purpose,
        @Nullable List<String> scope) {

    SuiteRun.Builder onTests(CommandRun run) {
        SuiteRun.Builder fact = (scope == null ? run : run.withScope(scope)).toSuiteRun();
        return fact.suite(suite).purpose(purpose);
    }

    BuildCycle.Builder onBuild(CommandRun run) {
        return run.toBuildCycle().drive(drive);
    }
}
