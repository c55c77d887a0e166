package dev.gatewright.cli.explain;

import dev.gatewright.cli.terminal.Style;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.explain.Explanation;
import dev.gatewright.internal.explain.Reason;
import dev.gatewright.internal.explain.Reason.Kind;
import java.util.List;

/** An explanation for a person. */
final class Tree {
    private final Terminal terminal;
    private final StringBuilder text = new StringBuilder();

    Tree(Terminal terminal) {
        this.terminal = terminal;
    }

    String render(Explanation explanation) {
        int times = explanation.times();
        String name = explanation.name().contains(" ") ? '"' + explanation.name() + '"' : explanation.name();
        String outcome = times == 0 ? " did not fire" : times == 1 ? " fired once" : " fired " + times + " times";
        text.append(terminal.paint(Style.BOLD, name + outcome)).append('\n');
        for (Reason reason : explanation.reasons()) {
            text.append('\n');
            branch(reason, "", "");
        }
        return text.toString();
    }

    private void branch(Reason reason, String lead, String indent) {
        line(lead, styleOf(reason.kind()), reason.text(), reason.place());
        List<Reason> because = reason.because();
        // A conclusion's rule stands under it and not beside its grounds, which halves the depth of the tree.
        if (reason.kind() == Kind.CONCLUSION && !because.isEmpty()) {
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
        text.append(lead.isEmpty() ? "" : terminal.paint(Style.DIM, lead)).append(terminal.paint(style, words));
        text.append(place.isEmpty() ? "" : "  " + terminal.paint(Style.DIM, place))
                .append('\n');
    }

    private static Style styleOf(Kind kind) {
        return switch (kind) {
            case FINDING, UNMET -> Style.BOLD;
            case CONSTRAINT -> Style.YELLOW;
            case FACT -> Style.CYAN;
            case FIRED, NOT_FIRED, CONCLUSION, SETTING, NOTE -> Style.PLAIN;
        };
    }
}
