package dev.gatewright.audit.formats;

import static dev.gatewright.rules.Texts.count;
import static java.util.stream.Collectors.joining;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.GateStatus;
import dev.gatewright.Verdict;
import dev.gatewright.facts.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** A verdict for a person: each finding with its remedy and evidence, and the decision on the last line. */
final class TextFormat {
    private static final int MAX_EVIDENCE = 4;

    private final View view;
    private final StringBuilder text = new StringBuilder();

    TextFormat(View view) {
        this.view = view;
    }

    String render(Verdict verdict) {
        int hidden = 0;
        for (Finding finding : verdict.findings()) {
            if (view.notes() || finding.effect() != Effect.NOTE || View.asksToBeShown(finding)) {
                describe(finding);
            } else if (view.shows(finding)) {
                text.append(heading(finding)).append('\n');
                detail("", whyOnlyANote(finding));
                text.append('\n');
            } else {
                hidden++;
            }
        }
        Decision decision = verdict.decision();
        text.append(paint(Style.of(decision), decision.id().toUpperCase(Locale.ROOT)));
        return text.append("  ")
                .append(paint(Style.DIM, summary(verdict, hidden)))
                .append('\n')
                .toString();
    }

    private void describe(Finding finding) {
        text.append(heading(finding)).append('\n');
        detail("", finding.message());
        if (finding.would().isPresent()) {
            detail("", whyOnlyANote(finding));
        }
        if (!finding.remedy().isEmpty()) {
            detail("fix: ", finding.remedy());
        }
        citations(finding).forEach(citation -> detail("see: ", citation));
        text.append('\n');
    }

    private String heading(Finding finding) {
        Style style = switch (finding.effect()) {
            case NOTE -> Style.DIM;
            case STEER -> Style.CYAN;
            default -> Style.of(finding.effect().decision());
        };
        return paint(style, finding.effect().id()) + " " + paint(Style.BOLD, finding.code()) + " "
                + paint(Style.DIM, "(" + finding.gate() + ", about " + finding.subject() + ")");
    }

    static String whyOnlyANote(Finding finding) {
        String why = finding.waiver()
                .map(waiver -> waiver.by() + " waived it: " + waiver.reason())
                .orElse("it is set to warn");
        return "It would " + finding.would().orElseThrow().id() + ", but " + why;
    }

    static List<String> citations(Finding finding) {
        List<Fact> evidence = finding.evidence();
        int shown = evidence.size() == MAX_EVIDENCE + 1 ? evidence.size() : Math.min(evidence.size(), MAX_EVIDENCE);
        List<String> citations = new ArrayList<>();
        evidence.subList(0, shown).forEach(fact -> citations.add(citation(fact)));
        if (shown < evidence.size()) {
            citations.add((evidence.size() - shown) + " more with --format json");
        }
        return citations;
    }

    private static String citation(Fact fact) {
        String place = Objects.requireNonNullElse(fact.source(), "fact " + fact.seq());
        String ref = fact.ref();
        return place + " (" + fact.type().name() + (ref == null || place.startsWith(ref) ? "" : ", " + ref) + ")";
    }

    static String summary(Verdict verdict, int hiddenNotes) {
        String applied = verdict.gates().entrySet().stream()
                .filter(gate -> gate.getValue() == GateStatus.APPLIED)
                .map(Map.Entry::getKey)
                .collect(joining(", "));
        List<String> parts = new ArrayList<>();
        parts.add(count(verdict.factCount(), "fact") + " judged by " + (applied.isEmpty() ? "no gate" : applied));
        verdict.subject().ifPresent(subject -> parts.add("only findings about " + subject + " count"));
        verdict.gates().forEach((gate, status) -> {
            if (status == GateStatus.OFF) {
                parts.add(gate + " is off");
            }
        });
        if (hiddenNotes > 0) {
            parts.add("--notes shows " + count(hiddenNotes, "note"));
        }
        return String.join("; ", parts);
    }

    private void detail(String label, String value) {
        text.append("  ").append(label.isEmpty() ? "" : paint(Style.DIM, label));
        text.append(paint(Style.PLAIN, value)).append('\n');
    }

    private String paint(Style style, String value) {
        return view.paint(style, value);
    }
}
