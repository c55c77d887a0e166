package dev.gatewright.adapters.journal;

import dev.gatewright.text.Node;

/** The optional line {@code {"format": 1}}, which lets a later release mark a journal that this one would misread. */
final class Format {
    private static final String KEY = "format";
    private static final long CURRENT = 1;

    private Format() {}

    static boolean isHeader(Node record) {
        return record.has(KEY) && record.entries().size() == 1;
    }

    /** Refuses a record that declares another format. */
    static void check(Node record) {
        if (!record.has(KEY) || record.has("type")) {
            return;
        }
        long format = record.get(KEY).whole();
        if (format > CURRENT) {
            throw record.error(
                    "this is format " + format + ", a newer format than this Gatewright reads (" + CURRENT + ")",
                    "upgrade Gatewright");
        }
        if (format < CURRENT) {
            throw record.error("there is no format " + format, "give it " + CURRENT + ", or remove the line");
        }
    }
}
