package dev.gatewright.cli.audit;

import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes the judge for each record: the one that gave its verdict, but for an edit. Not thread-safe. */
final class Retrial {
    /**
     * What to change in the way that each decision was judged.
     *
     * @param pack the whole pack to use, or null for each record's own
     * @param gates to add to that pack, each in place of any of the same id
     * @param settings as {@code NAME=VALUE}, over the recorded ones
     */
    record Edit(@Nullable PackSource pack, List<PackSource> gates, List<String> settings, List<String> required) {
        boolean isEmpty() {
            return pack == null && gates.isEmpty() && settings.isEmpty() && required.isEmpty();
        }
    }

    private final KeptPacks kept;
    private final Edit edit;
    private final Map<String, Pack> packs = new HashMap<>();
    private final Map<String, GatewrightException> refusals = new HashMap<>();
    private final Map<List<Object>, Judge> judges = new HashMap<>();
    private final Set<String> droppedSettings = new TreeSet<>();

    Retrial(KeptPacks kept, Edit edit) {
        this.kept = kept;
        this.edit = edit;
    }

    Judge judgeOf(DecisionRecord decision) {
        return judges.computeIfAbsent(
                List.of(decision.packDigest(), decision.settings(), decision.required()),
                unused -> judge(decision, packOf(decision.packDigest())));
    }

    /** The recorded settings that the edited pack no longer has. */
    Set<String> droppedSettings() {
        return droppedSettings;
    }

    private Judge judge(DecisionRecord decision, Pack pack) {
        List<String> known =
                pack.manifest().settings().stream().map(SettingSpec::name).toList();
        String place = decision.verdict().place();
        Setup setup = new Setup();
        decision.settings().forEach((name, value) -> {
            if (edit.isEmpty() || known.contains(name)) {
                setup.set(name, value, place);
            } else {
                droppedSettings.add(name);
            }
        });
        decision.required().forEach(gate -> setup.require(gate, place));
        edit.settings().forEach(setting -> SetupOptions.set(setup, setting));
        edit.required().forEach(gate -> setup.require(gate, "--require"));
        return setup.judgeWith(pack);
    }

    /** Compiling takes seconds, so a refusal is remembered as a pack is. */
    private Pack packOf(String recorded) {
        PackSource whole = edit.pack();
        PackSource source = whole == null ? kept.read(recorded) : whole;
        for (PackSource gates : edit.gates()) {
            source = without(source, gates).plus(gates);
        }
        String digest = source.digest();
        GatewrightException refusal = refusals.get(digest);
        if (refusal != null) {
            throw refusal;
        }
        try {
            PackSource edited = source;
            return packs.computeIfAbsent(digest, unused -> new Setup().pack(edited));
        } catch (GatewrightException refused) {
            refusals.put(digest, refused);
            throw refused;
        }
    }

    private static PackSource without(PackSource pack, PackSource replacements) {
        List<String> gates = replacements.gates();
        List<String> paths = replacements.files().stream().map(PackFile::path).toList();
        return new PackSource(pack.files().stream()
                .filter(file -> !gates.contains(file.gate()) && !paths.contains(file.path()))
                .toList());
    }
}
