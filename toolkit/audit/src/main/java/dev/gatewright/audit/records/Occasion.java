package dev.gatewright.audit.records;

import java.util.Map;

/** What a decision was about, as the caller tells it. No rule sees it. An empty commit or unit is an unknown one. */
record Occasion(Map<String, String> labels, String commit, String unit) {
    static final Occasion UNKNOWN = new Occasion(Map.of(), "", "");

    void addTo(Map<String, Object> header) {
        if (!unit.isEmpty()) {
            header.put("unit", unit);
        }
        if (!commit.isEmpty()) {
            header.put("commit", commit);
        }
        if (!labels.isEmpty()) {
            header.put("labels", labels);
        }
    }
}
