package dev.gatewright.audit.formats;

import dev.gatewright.Explanation;
import dev.gatewright.json.JsonText;

/** The forms of an explanation. */
public enum ExplanationFormat {
    /** A tree, for a person. */
    TEXT,
    /** One line. */
    JSON;

    /** The whole output, with its last line end. */
    public String render(Explanation explanation, View view) {
        return this == TEXT ? new ExplanationTree(view).render(explanation) : JsonText.line(explanation) + "\n";
    }
}
