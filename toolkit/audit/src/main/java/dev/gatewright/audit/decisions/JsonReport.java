package dev.gatewright.audit.decisions;

import dev.gatewright.Decision;
import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.json.JsonText;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report as one JSON object, with each entry of a list on a line of its own. */
record JsonReport(DecisionReport report, int limit, Writer out) {
    private static final int FORMAT = 1;

    private record Waiver(
            String by,
            String code,
            String subject,
            String reason,
            @Nullable String unit,
            Instant firstSeen,
            String record,
            int decisions,
            int covered) {}

    private record Approval(
            String by,
            String path,
            String content,
            @Nullable String reason,
            @Nullable String unit,
            Instant firstSeen,
            String record,
            int decisions) {}

    private record Rules(
            int number,
            String digest,
            String pack,
            Map<String, @Nullable Object> settings,
            List<String> require,
            List<String> edits,
            String record,
            int decisions,
            List<RuleHistory.Period> periods) {}

    private record Step(Instant start, long seconds, Map<String, Integer> totals) {}

    private record Listed(
            String record,
            Instant recordedAt,
            String decision,
            @Nullable String unit,
            @Nullable String commit,
            Map<String, String> labels,
            int rules,
            Map<String, @Nullable Object> gates,
            List<Map<String, @Nullable Object>> findings) {}

    void write() throws IOException {
        out.write("{\"format\": " + FORMAT);
        entry("filters", report.filters());
        entry("files", report.fileCounts());
        entry("matched", report.size());
        entry("totals", totals(report::count));
        entry("allowed_by_exception", report.excused());
        list("findings", Shown.first(limit, report.findings()).items(), count -> count);
        List<SignOffs.Use> uses = report.signOffs().latestFirst();
        list(
                "waivers",
                uses.stream()
                        .filter(use -> use.signOff().isWaiver())
                        .limit(limit)
                        .toList(),
                JsonReport::waiver);
        list(
                "approvals",
                uses.stream()
                        .filter(use -> !use.signOff().isWaiver())
                        .limit(limit)
                        .toList(),
                JsonReport::approval);
        list("rules", Shown.last(limit, report.rules()).items(), JsonReport::rules);
        Timeline timeline = report.timeline();
        list(
                "timeline",
                timeline.steps(),
                step -> new Step(step.start(), timeline.length().duration().toSeconds(), totals(step::count)));
        list(
                "errors",
                report.problems(),
                problem -> new TreeMap<>(
                        Map.of("place", problem.place(), "problem", problem.problem(), "fix", problem.fix())));
        list("decisions", report.details(limit), JsonReport::listed);
        out.write("\n}\n");
    }

    private void entry(String key, Object value) throws IOException {
        out.write(",\n  \"" + key + "\": " + JsonText.line(value));
    }

    private <T> void list(String key, Iterable<T> items, Function<T, Object> json) throws IOException {
        out.write(",\n  \"" + key + "\": [");
        String comma = "";
        for (T item : items) {
            out.write(comma + "\n    " + JsonText.line(json.apply(item)));
            comma = ",";
        }
        out.write(comma.isEmpty() ? "]" : "\n  ]");
    }

    private static Map<String, Integer> totals(ToIntFunction<Decision> count) {
        Map<String, Integer> totals = new LinkedHashMap<>();
        Stream.of(Decision.values()).forEach(decision -> totals.put(decision.id(), count.applyAsInt(decision)));
        return totals;
    }

    private static Waiver waiver(SignOffs.Use use) {
        SignOff waiver = use.signOff();
        return new Waiver(
                waiver.by(),
                waiver.what(),
                waiver.detail(),
                waiver.reason(),
                orNull(waiver.unit()),
                use.first().time(),
                use.first().file().toString(),
                use.decisions(),
                use.covered());
    }

    private static Approval approval(SignOffs.Use use) {
        SignOff approval = use.signOff();
        return new Approval(
                approval.by(),
                approval.what(),
                approval.detail(),
                orNull(approval.reason()),
                orNull(approval.unit()),
                use.first().time(),
                use.first().file().toString(),
                use.decisions());
    }

    private static Rules rules(RuleHistory.InForce set) {
        RuleSet rules = set.rules();
        return new Rules(
                set.number(),
                rules.digest(),
                rules.pack(),
                rules.settings(),
                rules.required(),
                set.edits(),
                set.example().toString(),
                set.decisions(),
                set.periods());
    }

    private static Listed listed(Detail detail) {
        DecisionRecord record = detail.record();
        return new Listed(
                record.file().toString(),
                record.time(),
                record.decision().id(),
                record.unit().orElse(null),
                record.commit().orElse(null),
                record.labels(),
                detail.rulesNumber(),
                record.verdict().get("gates").plainEntries(),
                detail.findings().stream()
                        .map(finding -> finding.json().plainEntries())
                        .toList());
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
