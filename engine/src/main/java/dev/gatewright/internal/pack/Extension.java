package dev.gatewright.internal.pack;

import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import dev.gatewright.text.Yaml;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A folder whose gate.yaml says {@code extends}. In a pack it lies inside the gate that it extends, as {@code
 * shadowing/NAME/}, so its files are that gate's own, and other gates see one gate under the old id.
 */
public record Extension(PackFile file, Node yaml) {
    private static final String EXTENDS = "extends";
    private static final List<String> KEYS =
            List.of("format", EXTENDS, "summary", "applies_to", "settings", "owns", "drop", "drop_cases");

    /** In the order of their paths. Refuses a key that only a whole gate can have. */
    public static List<Extension> in(PackSource source) {
        return source.files(PackFile.Role.GATE).stream()
                .filter(file -> file.path().split("/").length > 2)
                .flatMap(file -> of(file).stream())
                .map(extension -> new Extension(extension.file, extension.yaml.only(KEYS)))
                .toList();
    }

    /** The same files, with those of each extension moved into its gate's folder. */
    static List<PackFile> moveIntoGates(List<PackFile> files) {
        Map<String, String> extended = new HashMap<>();
        for (PackFile file : files) {
            if (file.role() == PackFile.Role.GATE && file.path().split("/").length == 2) {
                of(file).ifPresent(extension -> extended.put(file.gate(), extension.target()));
            }
        }
        return files.stream()
                .map(file -> extended.containsKey(file.gate())
                        ? new PackFile(extended.get(file.gate()) + "/" + file.path(), file.origin(), file.text())
                        : file)
                .toList();
    }

    private static Optional<Extension> of(PackFile file) {
        // Most packs have none, and a start from the cache need not load the YAML parser for them.
        if (!file.text().contains(EXTENDS)) {
            return Optional.empty();
        }
        Node yaml = Yaml.read(file.origin(), file.text());
        return yaml.has(EXTENDS) ? Optional.of(new Extension(file, yaml)) : Optional.empty();
    }

    private String target() {
        String id = yaml.get(EXTENDS).text();
        if (!GateSpec.isId(id)) {
            throw yaml.get(EXTENDS)
                    .error(Spelling.quote(id) + " is no gate's id", "name a gate, as in `extends: shadowing`");
        }
        return id;
    }

    /** Refuses it unless it and its gate are in the current format. {@code formats} has each whole gate's. */
    void requireItsGate(Map<String, Integer> formats) {
        Node named = yaml.get(EXTENDS);
        if (!target().equals(gate())) {
            throw named.error("it lies in the folder of `" + gate() + "`", "move it beside the gates' folders");
        }
        if (!formats.containsKey(gate())) {
            throw named.error(
                    "the pack has no gate `" + gate() + "` to extend",
                    Spelling.nearest(gate(), formats.keySet())
                            .map(near -> "did you mean `" + near + "`?")
                            .orElse("if it is a built-in one, pass your folder with --add-rules and not with --rules"));
        }
        if (Formats.formatIn(yaml) != Formats.CURRENT) {
            throw named.error("format 1 has no `extends`", "write `format: 2`");
        }
        if (formats.get(gate()) != Formats.CURRENT) {
            throw named.error("the gate `" + gate() + "` is in format 1", "upgrade it first, with `rules upgrade`");
        }
    }

    /** The id of the gate that it extends. */
    public String gate() {
        return file.gate();
    }

    /** Its folder's name. */
    public String name() {
        return file.path().split("/", 3)[1];
    }

    public boolean holds(PackFile other) {
        return other.path().startsWith(gate() + "/" + name() + "/");
    }

    /** The names of the rules that it drops. */
    public List<Node> drops() {
        return oneOrMany("drop");
    }

    /** The names of the cases that no longer hold with it. */
    public List<Node> droppedCases() {
        return oneOrMany("drop_cases");
    }

    /** Its gate.yaml, for a pack from whose text the rules are gone already. */
    public PackFile withoutDrops() {
        Map<String, @Nullable Object> keys = new LinkedHashMap<>(yaml.plainEntries());
        keys.remove("drop");
        return file.withText(Json.write(keys));
    }

    private List<Node> oneOrMany(String key) {
        return yaml.get(key).isText() ? List.of(yaml.get(key)) : yaml.get(key).items();
    }
}
