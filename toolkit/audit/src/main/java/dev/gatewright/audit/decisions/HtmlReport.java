package dev.gatewright.audit.decisions;

import static java.util.stream.Collectors.joining;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.audit.internal.Prose;
import dev.gatewright.audit.records.DecisionRecord;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** What {@code decisions.mustache} shows. */
record HtmlReport(DecisionReport report, int limit) {
    private static final int MAX_REASONS = 50;
    private static final int MAX_PEOPLE = 20;

    record Total(String decision, int number, long percent) {}

    record FindingRow(FindingCounts.Count count, int most) {}

    record SignOffRow(String time, SignOff signOff, String outcome, String file) {}

    record Card(
            String time,
            String decision,
            String codes,
            String about,
            int rulesNumber,
            String gates,
            String file,
            List<Reason> reasons,
            Optional<Integer> moreReasons) {}

    record Reason(
            String effect,
            String code,
            String gate,
            String subject,
            Prose message,
            String excuse,
            Optional<Prose> remedy) {}

    Prose headline() {
        return Prose.of(report.headline());
    }

    int size() {
        return report.size();
    }

    boolean hasDecisions() {
        return size() > 0;
    }

    boolean hasRules() {
        return !report.rules().isEmpty();
    }

    List<Total> totals() {
        return Stream.of(Decision.values())
                .map(decision -> new Total(
                        decision.id(),
                        report.count(decision),
                        Math.round(100.0 * report.count(decision) / Math.max(1, size()))))
                .toList();
    }

    Optional<Integer> excused() {
        return Optional.of(report.excused()).filter(number -> number > 0);
    }

    String leftOut() {
        return String.join(", ", report.leftOut());
    }

    Optional<Shown<Prose>> problems() {
        List<Prose> problems = report.problems().stream()
                .map(problem -> Prose.of(problem.toString()))
                .toList();
        return Optional.of(Shown.first(limit, problems)).filter(shown -> shown.total() > 0);
    }

    TimePicture picture() {
        return new TimePicture(report.timeline(), rules().items());
    }

    Shown<FindingRow> findings() {
        List<FindingCounts.Count> counts = report.findings();
        return Shown.first(
                limit,
                counts.stream()
                        .map(count ->
                                new FindingRow(count, Math.max(1, counts.get(0).stopped())))
                        .toList());
    }

    String people() {
        Shown<String> people = Shown.first(MAX_PEOPLE, report.signOffs().byPerson());
        return String.join(", ", people.items()) + (people.more().isEmpty() ? "" : ", and others");
    }

    Shown<SignOffRow> signOffs() {
        Shown<SignOffs.Use> uses = Shown.first(limit, report.signOffs().latestFirst());
        return new Shown<>(
                uses.items().stream()
                        .map(use -> new SignOffRow(
                                Times.minute(use.first().time()),
                                use.signOff(),
                                use.outcome(),
                                use.first().file().toString()))
                        .toList(),
                uses.total());
    }

    Shown<RuleHistory.InForce> rules() {
        return Shown.last(limit, report.rules());
    }

    Iterable<Card> cards() {
        return () -> StreamSupport.stream(report.details(limit).spliterator(), false)
                .map(HtmlReport::card)
                .iterator();
    }

    String moreCards() {
        return Shown.more(limit, size());
    }

    private static Card card(Detail detail) {
        DecisionRecord record = detail.record();
        List<RecordedFinding> findings = detail.findings();
        return new Card(
                Times.minute(record.time()),
                record.decision().id(),
                detail.reasons().stream().map(HtmlReport::codeOf).distinct().collect(joining(", ")),
                String.join(", ", detail.about()),
                detail.rulesNumber(),
                detail.gates(),
                record.file().toString(),
                findings.stream()
                        .sorted(Comparator.comparing(RecordedFinding::isPlainNote))
                        .limit(MAX_REASONS)
                        .map(HtmlReport::reason)
                        .toList(),
                Optional.of(findings.size() - MAX_REASONS).filter(more -> more > 0));
    }

    private static String codeOf(RecordedFinding finding) {
        return finding.code() + (!finding.wasExcused() ? "" : finding.wasWaived() ? " (waived)" : " (warned)");
    }

    private static Reason reason(RecordedFinding finding) {
        return new Reason(
                finding.effect().id(),
                finding.code(),
                finding.gate(),
                finding.subject(),
                Prose.of(finding.message()),
                finding.excuse(),
                Optional.of(finding.remedy())
                        .filter(remedy -> finding.effect() != Effect.NOTE)
                        .map(Prose::of));
    }
}
