package dev.gatewright.project;

import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.Purpose;
import dev.gatewright.facts.SuiteRun;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the caller says a run is. A null leaves the fact's default. */
record Labels(
        boolean isBuild,
        @Nullable String drive,
        @Nullable String suite,
        @Nullable Purpose purpose,
        @Nullable List<String> scope) {
    SuiteRun.Builder on(SuiteRun.Builder run) {
        if (scope != null) {
            run.scope(scope);
        }
        return run.suite(suite).purpose(purpose == null ? Purpose.DECLARED : purpose);
    }

    BuildCycle.Builder on(BuildCycle.Builder cycle) {
        return cycle.drive(drive);
    }
}
