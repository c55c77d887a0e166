package dev.gatewright.adapters.workspace.edits;

import java.util.List;
import java.util.Locale;

/** The lists of patterns in a language file, by their keys, and the groups that each pattern must have. */
enum Sign {
    DIRECTIVES,
    COMMENTS,
    STRINGS,
    TESTS("name"),
    GROUPS("name"),
    SKIPS,
    SKIPS_ALL,
    FOCUSES,
    EXPECTED_FAILURES,
    ASSERTIONS,
    TABLES,
    SUPPRESSIONS,
    TEST_COMMANDS,
    NOT_COMMANDS,
    FLOORS("name value"),
    CEILINGS("name value"),
    SWITCHES;

    private final String groups;

    Sign() {
        this("");
    }

    Sign(String groups) {
        this.groups = groups;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<String> groups() {
        return groups.isEmpty() ? List.of() : List.of(groups.split(" "));
    }
}
