package dev.gatewright.internal.reload;

import dev.gatewright.Reload;
import dev.gatewright.Reload.Outcome;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.Problem;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The last good pack of a setup. Any number of threads may share it, and none that judges waits for a reload. */
public final class LivePack {
    private final Setup setup;
    private final Supplier<PackSource> files;
    private final boolean hasFolders;
    private volatile Judge judge;

    private record Result(Outcome outcome, String digest, List<Problem> problems) implements Reload {}

    /** Loads the pack as any command would, without running its cases. The setup must not change afterwards. */
    public LivePack(Setup setup) {
        this(setup, setup.load(), setup::source, !setup.isBuiltIn());
    }

    private LivePack(Setup setup, Judge judge, Supplier<PackSource> files, boolean hasFolders) {
        this.setup = setup;
        this.files = files;
        this.hasFolders = hasFolders;
        this.judge = judge;
    }

    /** One whose files are in memory, so that a reload finds no edit. */
    public static LivePack fixed(Judge judge) {
        return new LivePack(new Setup(), judge, judge.pack()::source, false);
    }

    /** One that starts from the pack now in force, and is not touched by this one's reloads. */
    public LivePack copy() {
        return new LivePack(setup, judge, files, hasFolders);
    }

    /** The pack in force. Ask once for each unit of work, so that one pack both reads and judges its facts. */
    public Judge judge() {
        return judge;
    }

    /** Takes the files as they are now. A refusal is an outcome, and nothing is thrown. */
    public synchronized Reload reload() {
        Optional<Reload> reload = Optional.empty();
        while (reload.isEmpty()) {
            reload = take(look());
        }
        return reload.get();
    }

    /** What the folders hold: the files, or else the reason why they cannot be read. */
    record Look(Optional<PackSource> files, List<Problem> problems) {}

    Look look() {
        try {
            return new Look(Optional.of(files.get()), List.of());
        } catch (GatewrightException unreadable) {
            return new Look(Optional.empty(), unreadable.problems());
        }
    }

    /** The look that would show no edit. */
    Look inForce() {
        return new Look(Optional.of(judge.pack().source()), List.of());
    }

    boolean hasFolders() {
        return hasFolders;
    }

    /** Empty if the files changed during the checks: what was checked may then have been half of an edit. */
    synchronized Optional<Reload> take(Look look) {
        Judge next = judge;
        List<Problem> problems = look.problems();
        if (look.files().isPresent() && !look.equals(inForce())) {
            try {
                next = setup.judgeWith(setup.pack(look.files().get()));
                problems = CaseRun.of(next.pack()).problems();
            } catch (GatewrightException refusal) {
                problems = refusal.problems();
            } catch (RuntimeException | LinkageError | VirtualMachineError crash) {
                problems = List.of(new Problem("", "checking the pack failed (" + crash + ")", "undo the last edit"));
            }
            if (!look.equals(look())) {
                return Optional.empty();
            }
        }
        if (!problems.isEmpty()) {
            return Optional.of(new Result(Outcome.REFUSED, judge.digest(), problems));
        }
        Outcome outcome = next.digest().equals(judge.digest()) ? Outcome.UNCHANGED : Outcome.SWAPPED;
        judge = next;
        return Optional.of(new Result(outcome, next.digest(), List.of()));
    }
}
