package dev.gatewright.cli.listing;

import static dev.gatewright.cli.formats.TextFormat.count;

import dev.gatewright.cli.terminal.Style;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.List;

/** The listing for a terminal. */
final class TextListing {
    private final Terminal terminal;
    private final StringBuilder text = new StringBuilder();

    TextListing(Terminal terminal) {
        this.terminal = terminal;
    }

    String render(Catalog catalog) {
        catalog.gates().forEach(this::gate);
        String totals = count(catalog.gates().size(), "gate") + ", " + count(catalog.ruleCount(), "rule");
        line(0, Style.BOLD, totals, catalog.digest());
        return text.toString();
    }

    private void gate(Catalog.Gate gate) {
        String appliesTo = "applies to " + String.join(", ", gate.spec().appliesTo());
        line(0, Style.BOLD, gate.id(), appliesTo + (gate.required() ? "; required" : ""));
        line(1, Style.PLAIN, gate.spec().summary(), "");
        for (Catalog.Setting setting : gate.settings()) {
            String aside = setting.isChanged() ? "default " + setting.shownDefault() : "";
            line(1, Style.CYAN, setting.spec().name() + " = " + setting.shownValue(), aside);
        }
        gate.inputs()
                .forEach(input -> line(
                        1,
                        Style.CYAN,
                        "input " + input.type(),
                        input.type().fields().toString()));
        gate.spec().owns().forEach((field, reason) -> line(1, Style.CYAN, "owns " + field, reason));
        text.append('\n');
        gate.rules().forEach(this::rule);
        text.append('\n');
    }

    private void rule(RuleSpec rule) {
        line(1, Style.PLAIN, rule.name(), rule.place());
        RuleSpec.Gives gives = rule.finding();
        if (gives != null) {
            line(3, Style.YELLOW, gives.effect().id() + " " + gives.code(), "");
        }
        fields("owns ", rule.owns());
        fields(
                "reads ",
                rule.reads().stream()
                        .filter(field -> !rule.owns().contains(field))
                        .toList());
    }

    private void fields(String verb, List<String> fields) {
        if (!fields.isEmpty()) {
            line(3, Style.CYAN, verb + String.join(", ", fields), "");
        }
    }

    private void line(int depth, Style style, String words, String aside) {
        text.append("  ".repeat(depth)).append(terminal.paint(style, words));
        text.append(aside.isEmpty() ? "" : "  " + terminal.paint(Style.DIM, aside))
                .append('\n');
    }
}
