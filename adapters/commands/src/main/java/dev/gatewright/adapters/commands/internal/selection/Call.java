package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.internal.runners.Runner;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.shell.Command;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A command that runs tests or a build, or that may turn out to.
 *
 * @param runner null for a program that no runner's file describes
 * @param selection what it selects, by its words alone
 * @param narrowing the words that narrow it, for messages; empty if there are none or they are not understood
 * @param behaviour what its runner does in this call
 * @param task null unless it starts a task or a script, whose content is unknown
 */
public record Call(
        Command command,
        @Nullable Runner runner,
        Role role,
        Selection selection,
        String narrowing,
        Set<Usage.Purpose> behaviour,
        @Nullable Task task) {
    /** What its name says that it is for. */
    public enum Role {
        TESTS,
        BUILD,
        /** Only its output can tell. */
        UNKNOWN
    }

    public boolean does(Usage.Purpose purpose) {
        return behaviour.contains(purpose);
    }

    /** Whether what it prints may be any runner's. */
    public boolean startsOthers() {
        return runner == null || runner.startsOthers();
    }

    /** Whether it leaves the remaining tests out after a failure. */
    public boolean stopsAtFailure() {
        return does(Usage.Purpose.STOPS_EARLY) && !does(Usage.Purpose.KEEPS_GOING);
    }

    /** Whether it picks tests by name, and so may pick none. */
    public boolean picksByName() {
        return selection.filters().stream().anyMatch(filter -> filter.kind() == Filter.Kind.NAMES);
    }

    public Call as(Role declared) {
        return new Call(command, runner, declared, selection, narrowing, behaviour, task);
    }
}
