package dev.gatewright.audit.diff;

import dev.gatewright.Gates;
import dev.gatewright.Listing;
import dev.gatewright.RulePack;
import dev.gatewright.audit.formats.View;
import dev.gatewright.audit.internal.changes.Change;
import dev.gatewright.audit.internal.changes.Changes;
import dev.gatewright.audit.internal.changes.Part;
import dev.gatewright.audit.internal.changes.PartKey;
import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How two packs differ, with the settings and required gates of each: by rule, setting, effect and ownership. Immutable.
 *
 * <pre>{@code
 * RuleDiff diff = RuleDiff.between(RuleDiff.listingOf(record), gates.listing());
 * System.out.print(diff.toText(View.PLAIN));
 * }</pre>
 */
public final class RuleDiff {
    private static final int FORMAT = 1;

    private final String beforeDigest;
    private final String afterDigest;
    private final List<Change> changes;

    private record Json(int format, String before, String after, List<JsonChange> changes) {}

    private record JsonChange(
            @Nullable String gate,
            String kind,
            String name,
            String change,
            @Nullable JsonPart before,
            @Nullable JsonPart after,
            List<JsonUser> usedBy) {}

    private record JsonPart(
            String name,
            @Nullable Object value,
            List<String> lines,
            @Nullable String place) {}

    private record JsonUser(String gate, String rule) {}

    private RuleDiff(String beforeDigest, String afterDigest, List<Change> changes) {
        this.beforeDigest = beforeDigest;
        this.afterDigest = afterDigest;
        this.changes = changes;
    }

    /** What would turn {@code before} into {@code after}. */
    public static RuleDiff between(Listing before, Listing after) {
        return new RuleDiff(before.digest(), after.digest(), Changes.between(before, after));
    }

    /**
     * The listing of a whole pack in a folder, an archive or the file in which a record folder keeps it, with its default
     * settings; or of a record of a decision, with the settings that were in force. The pack is compiled, and no rule is run.
     *
     * @throws dev.gatewright.errors.GatewrightException if it cannot be read, or the pack is refused
     */
    public static Listing listingOf(Path pack) {
        try (Gates gates = DecisionRecord.isOne(pack)
                ? DecisionRecord.read(pack).gates()
                : Gates.builder().rules(packAt(pack)).build()) {
            return gates.listing();
        }
    }

    /**
     * The differences of some kinds alone, as the JSON names them: {@code effect}, {@code setting} and so on.
     *
     * @throws InputException if one is no kind
     */
    public RuleDiff only(List<String> kinds) {
        List<String> known = Stream.of(Part.Kind.values()).map(Part.Kind::id).toList();
        for (String kind : kinds) {
            if (!known.contains(kind)) {
                throw new InputException(
                        "", Spelling.quote(kind) + " is no kind of difference", Spelling.suggest(kind, known));
            }
        }
        return new RuleDiff(
                beforeDigest,
                afterDigest,
                changes.stream()
                        .filter(change -> kinds.contains(change.key().kind().id()))
                        .toList());
    }

    /** Unless it was {@link #only narrowed}: whether the deciding files, settings and required gates are all the same. */
    public boolean isEmpty() {
        return changes.isEmpty();
    }

    /** For a person, with its last line end. */
    public String toText(View view) {
        return new DiffText(view).render(changes, beforeDigest, afterDigest);
    }

    /** One line, with no line end. */
    public String toJson() {
        return JsonText.line(new Json(
                FORMAT,
                beforeDigest,
                afterDigest,
                changes.stream().map(RuleDiff::jsonOf).toList()));
    }

    private static RulePack packAt(Path pack) {
        return Files.isRegularFile(pack) && Texts.endsInAny(pack.toString(), List.of(".json"))
                ? RulePack.fromJson(pack.toString(), Input.of(pack).text())
                : RulePack.read(pack);
    }

    private static JsonChange jsonOf(Change change) {
        PartKey key = change.key();
        return new JsonChange(
                key.gate().isEmpty() ? null : key.gate(),
                key.kind().id(),
                key.name(),
                change.isAdded() ? "added" : change.isRemoved() ? "removed" : "changed",
                jsonOf(change.before()),
                jsonOf(change.after()),
                change.users().stream()
                        .map(rule -> new JsonUser(rule.gate(), rule.name()))
                        .toList());
    }

    private static @Nullable JsonPart jsonOf(@Nullable Part part) {
        return part == null
                ? null
                : new JsonPart(
                        part.key().name(),
                        part.value(),
                        part.lines(),
                        part.place().isEmpty() ? null : part.place());
    }
}
