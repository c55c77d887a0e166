package dev.gatewright.audit.records;

import dev.gatewright.Gates;
import dev.gatewright.RulePack;
import dev.gatewright.audit.internal.RecordFiles;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Judges recorded decisions again. With no edit, it verifies that each verdict follows from its own facts, rules and
 * settings. With one, it shows which decisions the edit would flip. Not thread-safe.
 *
 * <pre>{@code
 * boolean verified = Replay.of(folder).run().isClean();
 * ReplayReport flips = Replay.of(folder).choose(gates -> gates.set("near-green.window", 5)).run();
 * }</pre>
 */
public final class Replay {
    private final List<RulePack> addedRules = new ArrayList<>();
    private final List<Consumer<Gates.Builder>> choices = new ArrayList<>();
    private List<Path> files;
    private @Nullable RulePack rules;

    private Replay(List<Path> files) {
        this.files = files;
    }

    /**
     * The records in a folder that a {@link Recorder} wrote, or one record in it.
     *
     * @throws InputException if there are none
     */
    public static Replay of(Path records) {
        return new Replay(RecordFiles.in(records).files());
    }

    /** A whole pack, in place of each record's own. */
    public Replay rules(Path pack) {
        rules = RulePack.read(pack);
        return this;
    }

    /** More gates, each in place of any of the same id. */
    public Replay addRules(Path gates) {
        addedRules.add(RulePack.read(gates));
        return this;
    }

    /** Settings and required gates, chosen over those that were recorded. */
    public Replay choose(Consumer<Gates.Builder> choice) {
        choices.add(choice);
        return this;
    }

    /**
     * Where the packs of some records have this gate and those of others do not, keeps only one kind. A hook records the
     * verdicts of two packs, and an edit is to one of them.
     */
    public Replay preferring(String gate, boolean present) {
        List<Path> kept =
                files.stream().filter(file -> mayBeOfKind(file, gate, present)).toList();
        files = kept.isEmpty() ? files : kept;
        return this;
    }

    private static boolean mayBeOfKind(Path file, String gate, boolean present) {
        try {
            return DecisionRecord.read(file).verdict().get("gates").has(gate) == present;
        } catch (InputException damaged) {
            // The run reports it.
            return true;
        }
    }

    /** How many records there are. */
    public int size() {
        return files.size();
    }

    /** A record that cannot be judged is reported, and does not stop the others. */
    public ReplayReport run() {
        return run(() -> {});
    }

    /** As {@link #run()}, calling {@code replayed} after each record. */
    public ReplayReport run(Runnable replayed) {
        ReplayGates.Edit edit = new ReplayGates.Edit(rules, addedRules, choices);
        ReplayGates gates = new ReplayGates(edit);
        ReplayReport report = new ReplayReport(edit.isEmpty(), gates.droppedSettings());
        for (Path file : files) {
            try {
                DecisionRecord decision = DecisionRecord.read(file);
                report.add(file, new Comparison(decision.verdict(), decision.judgedBy(gates.of(decision))));
            } catch (GatewrightException fault) {
                report.addFault(file, fault);
            }
            replayed.run();
        }
        return report;
    }
}
