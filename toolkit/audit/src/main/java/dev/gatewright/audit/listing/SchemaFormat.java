package dev.gatewright.audit.listing;

import dev.gatewright.facts.FactType;
import dev.gatewright.json.JsonText;
import java.util.List;

/** The forms in which fact types are described. */
public enum SchemaFormat {
    /** The JSON Schema of one fact. */
    JSON,
    /** A section with a table for each type. */
    MARKDOWN;

    /** The whole output, with its last line end. */
    public String render(List<FactType> types) {
        return this == JSON ? JsonText.indented(FactSchema.of(types)) + "\n" : FactTables.sections(types);
    }
}
