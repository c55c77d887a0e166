package dev.gatewright.audit.decisions;

import static java.util.stream.Collectors.joining;

import dev.gatewright.Decision;
import dev.gatewright.audit.formats.Style;
import dev.gatewright.audit.formats.View;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A report for a terminal. */
record TextReport(DecisionReport report, View view, int limit, Writer out) {
    private static final String COUNTS = "%7s %7s %7s %7s  ";

    void write() throws IOException {
        line(0, paint(Style.BOLD, report.headline()));
        if (report.size() > 0) {
            line(
                    1,
                    Stream.of(Decision.values())
                            .filter(decision -> report.count(decision) > 0)
                            .map(this::total)
                            .collect(joining(", ")));
        }
        if (report.excused() > 0) {
            line(1, report.excused() + " allowed only because a finding was waived or only warns");
        }
        if (!report.leftOut().isEmpty()) {
            line(1, paint(Style.YELLOW, "left out: " + String.join(", ", report.leftOut())));
        }
        if (report.size() > 0) {
            findings();
            signOffs();
        }
        if (!report.rules().isEmpty()) {
            rules();
        }
        if (report.size() > 0) {
            decisions();
        }
    }

    private String total(Decision decision) {
        return paint(Style.of(decision), report.count(decision) + " " + decision.id());
    }

    private void findings() throws IOException {
        Shown<FindingCounts.Count> counts = Shown.first(limit, report.findings());
        heading("What stops work most", counts.total());
        if (!counts.items().isEmpty()) {
            line(
                    1,
                    paint(
                            Style.DIM,
                            String.format(Locale.ROOT, COUNTS, "stopped", "waived", "warned", "advised")
                                    + "finding (gate)"));
        }
        for (FindingCounts.Count count : counts.items()) {
            line(
                    1,
                    String.format(Locale.ROOT, COUNTS, count.stopped(), count.waived(), count.warned(), count.advised())
                            + paint(Style.PLAIN, count.code()) + " " + paint(Style.DIM, "(" + count.gate() + ")"));
        }
        aside(1, counts.more());
    }

    private void signOffs() throws IOException {
        Shown<SignOffs.Use> uses = Shown.first(limit, report.signOffs().latestFirst());
        heading("Who waived or approved what", uses.total());
        for (SignOffs.Use use : uses.items()) {
            SignOff signOff = use.signOff();
            String what = signOff.isWaiver()
                    ? " waived " + signOff.what() + " (" + signOff.detail() + ")"
                    : " approved " + signOff.what();
            String aside = Stream.of(signOff.unit(), use.outcome())
                    .filter(part -> !part.isEmpty())
                    .collect(joining("; "));
            line(
                    1,
                    Times.minute(use.first().time()) + "  " + paint(Style.BOLD, signOff.by())
                            + paint(Style.PLAIN, what + (signOff.reason().isEmpty() ? "" : ": " + signOff.reason()))
                            + (aside.isEmpty() ? "" : "  " + paint(Style.DIM, "[" + aside + "]")));
        }
        aside(1, uses.more());
        if (!uses.more().isEmpty()) {
            Shown<String> people = Shown.first(limit, report.signOffs().byPerson());
            aside(
                    1,
                    people.items().isEmpty()
                            ? ""
                            : "in all: " + String.join(", ", people.items())
                                    + (people.more().isEmpty() ? "" : ", and others"));
        }
    }

    private void rules() throws IOException {
        Shown<RuleHistory.InForce> sets = Shown.last(limit, report.rules());
        heading("Which rules were in force when", sets.total());
        aside(1, sets.more());
        for (RuleHistory.InForce set : sets.items()) {
            line(
                    1,
                    paint(Style.BOLD, "#" + set.number()) + " " + String.join("; ", set.when()) + "  "
                            + paint(Style.DIM, set.inDecisions() + ", " + set.shortDigest()));
            for (String trait : set.traits()) {
                line(3, paint(Style.CYAN, trait));
            }
            aside(3, "as in " + set.example());
        }
    }

    private void decisions() throws IOException {
        heading("The latest decisions", report.size());
        for (Detail detail : report.details(limit)) {
            Decision decision = detail.record().decision();
            List<String> about = new ArrayList<>(detail.about());
            about.add("rules #" + detail.rulesNumber());
            line(
                    1,
                    Times.minute(detail.record().time()) + "  "
                            + paint(Style.of(decision), decision.id().toUpperCase(Locale.ROOT)) + "  "
                            + paint(Style.PLAIN, String.join(", ", about)));
            Shown<RecordedFinding> reasons = Shown.first(limit, detail.reasons());
            for (RecordedFinding finding : reasons.items()) {
                line(
                        3,
                        paint(
                                Style.PLAIN,
                                finding.effect().id() + " " + finding.code() + " (" + finding.subject() + "): "
                                        + finding.message()));
                aside(4, finding.excuse());
            }
            aside(3, reasons.total() == 0 ? detail.gates() : reasons.more());
            aside(3, detail.record().file().toString());
        }
        aside(1, Shown.more(limit, report.size()));
    }

    private void heading(String title, int entries) throws IOException {
        line(0, "\n" + paint(Style.BOLD, title));
        aside(1, entries == 0 ? "nothing" : "");
    }

    private void aside(int depth, String words) throws IOException {
        if (!words.isEmpty()) {
            line(depth, paint(Style.DIM, words));
        }
    }

    private void line(int depth, String painted) throws IOException {
        out.append("  ".repeat(depth)).append(painted).append('\n');
    }

    private String paint(Style style, String words) {
        return view.paint(style, words);
    }
}
