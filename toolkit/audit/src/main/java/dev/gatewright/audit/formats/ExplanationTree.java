package dev.gatewright.audit.formats;

import dev.gatewright.Decision;
import dev.gatewright.Explanation;
import dev.gatewright.Explanation.Reason;
import dev.gatewright.rules.Texts;
import java.util.List;

/** An explanation for a person. */
final class ExplanationTree {
    private final View view;
    private final StringBuilder text = new StringBuilder();

    ExplanationTree(View view) {
        this.view = view;
    }

    String render(Explanation explanation) {
        text.append(explanation
                        .decision()
                        .map(decision -> headline(decision, explanation))
                        .orElseGet(() -> headline(explanation)))
                .append('\n');
        for (Reason reason : explanation.reasons()) {
            text.append('\n');
            branch(reason, "", "");
        }
        return text.toString();
    }

    private String headline(Explanation ofRule) {
        int times = ofRule.times();
        String name = ofRule.name().contains(" ") ? '"' + ofRule.name() + '"' : ofRule.name();
        String outcome = times == 0 ? " did not fire" : times == 1 ? " fired once" : " fired " + times + " times";
        return view.paint(Style.BOLD, name + outcome);
    }

    private String headline(Decision decision, Explanation ofVerdict) {
        int stopping = ofVerdict.times();
        String why = stopping == 0
                ? "no finding stops the work"
                : Texts.count(stopping, "finding") + (stopping == 1 ? " stops" : " stop") + " the work";
        return view.paint(Style.of(decision), decision.name()) + "  " + why;
    }

    private void branch(Reason reason, String lead, String indent) {
        line(lead, styleOf(reason.kind()), reason.text(), reason.place());
        List<Reason> because = reason.because();
        // The rule that made a conclusion gets no branch of its own, which halves the depth of the tree.
        if (reason.kind().equals("conclusion") && !because.isEmpty()) {
            Reason rule = because.get(0);
            because = because.subList(1, because.size());
            line(indent + (because.isEmpty() ? "  " : "│ "), Style.DIM, "by " + rule.text(), rule.place());
        }
        for (int index = 0; index < because.size(); index++) {
            boolean last = index == because.size() - 1;
            branch(because.get(index), indent + (last ? "└ " : "├ "), indent + (last ? "  " : "│ "));
        }
    }

    private void line(String lead, Style style, String words, String place) {
        text.append(lead.isEmpty() ? "" : view.paint(Style.DIM, lead)).append(view.paint(style, words));
        text.append(place.isEmpty() ? "" : "  " + view.paint(Style.DIM, place)).append('\n');
    }

    private static Style styleOf(String kind) {
        return switch (kind) {
            case "gate", "finding", "unmet" -> Style.BOLD;
            case "constraint" -> Style.YELLOW;
            case "fact" -> Style.CYAN;
            default -> Style.PLAIN;
        };
    }
}
