package dev.gatewright.audit.decisions;

import dev.gatewright.audit.formats.View;
import dev.gatewright.audit.internal.Page;
import java.io.IOException;
import java.io.Writer;

/** The forms of a {@link DecisionReport}. Each is written as it is made, so its size is not bound by memory. */
public enum DecisionsFormat {
    /** For a person at a terminal. Each list has at most 10 entries. */
    TEXT(10),
    /** One object, with every entry. */
    JSON(Integer.MAX_VALUE),
    /** One page that needs no other file. Each list has at most 1,000 entries. */
    HTML(1_000);

    private final int usualLimit;

    DecisionsFormat(int usualLimit) {
        this.usualLimit = usualLimit;
    }

    /** The whole output, with its last line end. */
    public void write(DecisionReport report, View view, Writer out) throws IOException {
        write(report, view, usualLimit, out);
    }

    /** With at most {@code limit} entries in each list: the commonest findings, and the latest of the rest. */
    public void write(DecisionReport report, View view, int limit, Writer out) throws IOException {
        switch (this) {
            case TEXT -> new TextReport(report, view, limit, out).write();
            case JSON -> new JsonReport(report, limit, out).write();
            case HTML -> new Page("decisions").write(new HtmlReport(report, limit), out);
        }
    }
}
