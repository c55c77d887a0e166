package dev.gatewright.audit.formats;

import dev.gatewright.CaseReport;

/** The forms of a run of cases. */
public enum CaseFormat {
    /** For a person. */
    TEXT,
    /** JUnit XML, with a suite for each gate. */
    JUNIT;

    /** The whole output, with its last line end. */
    public String render(CaseReport report, View view) {
        return this == TEXT ? new CaseText(view).render(report) : CaseXml.render(report);
    }
}
