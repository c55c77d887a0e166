package dev.gatewright.audit.records;

import dev.gatewright.Gates;
import dev.gatewright.RulePack;
import dev.gatewright.errors.GatewrightException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the gates for each record: those that gave its verdict, but for an edit. Not thread-safe. */
final class ReplayGates {
    /**
     * What to change in the way that each decision was judged.
     *
     * @param pack the whole pack to use, or null for each record's own
     * @param gates to add to that pack, each in place of any of the same id
     * @param choices made after the recorded ones
     */
    record Edit(@Nullable RulePack pack, List<RulePack> gates, List<Consumer<Gates.Builder>> choices) {
        boolean isEmpty() {
            return pack == null && gates.isEmpty() && choices.isEmpty();
        }
    }

    private final Edit edit;
    private final Map<String, RulePack> packs = new HashMap<>();
    private final Map<String, GatewrightException> refusals = new HashMap<>();
    private final Map<List<Object>, Gates> built = new HashMap<>();
    private final Set<String> droppedSettings = new TreeSet<>();

    ReplayGates(Edit edit) {
        this.edit = edit;
    }

    Gates of(DecisionRecord decision) {
        return built.computeIfAbsent(
                List.of(decision.packDigest(), decision.settings(), decision.required()),
                unused -> build(decision, packOf(decision)));
    }

    /** The recorded settings that the edited pack no longer has. */
    Set<String> droppedSettings() {
        return droppedSettings;
    }

    private Gates build(DecisionRecord decision, RulePack pack) {
        List<String> known = settingsOf(pack);
        String place = decision.verdict().place();
        Gates.Builder gates = Gates.builder().rules(pack);
        decision.settings().forEach((name, value) -> {
            if (edit.isEmpty() || known.contains(name)) {
                gates.set(name, value, place);
            } else {
                droppedSettings.add(name);
            }
        });
        decision.required().forEach(gate -> gates.require(gate, place));
        edit.choices().forEach(choice -> choice.accept(gates));
        return gates.build();
    }

    /** One instance for each digest, so that each is compiled once. */
    private RulePack packOf(DecisionRecord decision) {
        RulePack whole = edit.pack();
        RulePack pack = edit.gates().stream().reduce(whole == null ? decision.pack() : whole, RulePack::with);
        return packs.computeIfAbsent(pack.digest(), unused -> pack);
    }

    /** This compiles the pack, which takes seconds, so a refusal is remembered too. */
    private List<String> settingsOf(RulePack pack) {
        GatewrightException refusal = refusals.get(pack.digest());
        if (refusal != null) {
            throw refusal;
        }
        try {
            return pack.settings();
        } catch (GatewrightException refused) {
            refusals.put(pack.digest(), refused);
            throw refused;
        }
    }
}
