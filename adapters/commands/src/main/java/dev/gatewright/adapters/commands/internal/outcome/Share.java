package dev.gatewright.adapters.commands.internal.outcome;

import dev.gatewright.adapters.commands.internal.output.Summary;
import dev.gatewright.adapters.commands.internal.output.Tally;
import dev.gatewright.adapters.commands.internal.runners.Runner;
import dev.gatewright.adapters.commands.internal.selection.Call;
import java.util.ArrayList;
import java.util.List;

/** The part of a line's output that is one call's. */
final class Share {
    final Call call;
    final List<Tally> tallies = new ArrayList<>();
    /** The checks that it echoed. */
    final List<Call> started = new ArrayList<>();

    boolean echoed;
    /** Whether its tallies are other calls' too, so that their counts are not its own. */
    boolean shared;

    private final boolean roleIsFixed;

    Share(Call call, boolean roleIsFixed) {
        this.call = call;
        this.roleIsFixed = roleIsFixed;
    }

    boolean showsAnything() {
        return echoed || !tallies.isEmpty();
    }

    boolean isTask(String name) {
        return call.task() != null && call.task().names().contains(name);
    }

    /** What it turned out to be. A task's output outweighs its name. */
    Call.Role role() {
        if (roleIsFixed || !call.startsOthers()) {
            return call.role();
        }
        boolean showsTests = !new Summary(tallies, Runner.Kind.TESTS).isSilent();
        if (showsTests || started.stream().anyMatch(inner -> inner.role() == Call.Role.TESTS)) {
            return Call.Role.TESTS;
        }
        return started.isEmpty() ? call.role() : Call.Role.BUILD;
    }
}
