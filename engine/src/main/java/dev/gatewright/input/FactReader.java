package dev.gatewright.input;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.InvalidFieldException;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes facts from JSON or YAML objects, with each error at the line of its field. */
public final class FactReader {
    private static final List<String> COMMON_KEYS = List.of("type", "ref", "meta");

    private final Map<String, FactType> types = new HashMap<>();
    private final List<String> names;

    /** Knows these types, and refuses a fact of any other. */
    public FactReader(Collection<FactType> known) {
        known.forEach(type -> types.put(Spelling.squash(type.name()), type));
        names = known.stream().map(FactType::name).toList();
    }

    /** Whether a type of this name, in any spelling, is known. */
    public boolean knows(String typeName) {
        return types.containsKey(Spelling.squash(typeName));
    }

    /** The fact, with the object's place as its source. */
    public Fact read(Node object) {
        if (!object.isObject()) {
            throw object.error("a fact is " + Json.describe(object.plain()), "write it as an object with a `type`");
        }
        refuseRepeats(object);
        FactType type = typeOf(object);
        try {
            return type.create(object.plainEntries(), null).withSource(object.place());
        } catch (InvalidFieldException invalid) {
            String place = object.get(invalid.field()).place();
            throw new InputException(invalid.problems().get(0).at(place), invalid);
        }
    }

    /** The type's own fields are checked with it; these are read before. */
    private static void refuseRepeats(Node object) {
        for (String common : COMMON_KEYS) {
            boolean seen = false;
            for (Node entry : object.entries().values()) {
                if (entry.name().equalsIgnoreCase(common) && seen) {
                    throw entry.error("`" + common + "` is given twice", "keep one");
                }
                seen |= entry.name().equalsIgnoreCase(common);
            }
        }
    }

    private FactType typeOf(Node object) {
        Node name = object.get("type");
        if (name.optionalText().isEmpty()) {
            String fix = Spelling.nearest("type", object.entries().keySet())
                    .filter(key -> !key.equalsIgnoreCase("type"))
                    .map(key -> "did you mean `type` for " + Spelling.quote(key) + "?")
                    .orElse("add one, such as \"type\": \"suite_run\"");
            throw object.error("this fact has no `type`", fix);
        }
        FactType type = types.get(Spelling.squash(name.text()));
        if (type == null) {
            throw name.error("unknown fact type " + Spelling.quote(name.text()), Spelling.suggest(name.text(), names));
        }
        return type;
    }
}
