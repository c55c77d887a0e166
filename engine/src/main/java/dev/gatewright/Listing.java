package dev.gatewright;

import dev.gatewright.errors.InputException;
import dev.gatewright.internal.pack.Version;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The gates, rules and settings in force: the one model behind every form of the listing. Immutable. */
public final class Listing {
    private static final long FORMAT = 1;

    private final String digest;
    private final List<ListedGate> gates;
    private final RulePack pack;

    Listing(Judge judge) {
        this(
                judge.digest(),
                judge.pack().manifest().gates().stream()
                        .map(gate -> new ListedGate(gate, judge))
                        .toList(),
                new RulePack(judge.pack()));
    }

    private Listing(String digest, List<ListedGate> gates, RulePack pack) {
        this.digest = digest;
        this.gates = gates;
        this.pack = pack;
    }

    /** Of all the rule files and settings in force, as a verdict gives it. */
    public String digest() {
        return digest;
    }

    /** In the pack's order. */
    public List<ListedGate> gates() {
        return gates;
    }

    /** The whole pack, with the text of its files. */
    public RulePack pack() {
        return pack;
    }

    /**
     * The listing of some gates. Its digest is still that of all.
     *
     * @throws InputException if one of them is not listed
     */
    public Listing only(List<String> ids) {
        List<String> known = gates.stream().map(ListedGate::id).toList();
        for (String id : ids) {
            if (!known.contains(id)) {
                throw new InputException("", "there is no gate " + Spelling.quote(id), Spelling.suggest(id, known));
            }
        }
        return new Listing(
                digest, gates.stream().filter(gate -> ids.contains(gate.id())).toList(), pack);
    }

    /** The JSON object of {@code rules list --format json}, as plain values. */
    public Map<String, @Nullable Object> toMap() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("engine", Version.ENGINE);
        json.put("digest", digest);
        json.put("gates", gates.stream().map(ListedGate::toMap).toList());
        return Json.freezeEntries(json);
    }
}
