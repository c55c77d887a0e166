package dev.gatewright.audit.listing;

import static dev.gatewright.rules.Texts.count;

import dev.gatewright.ListedFinding;
import dev.gatewright.ListedGate;
import dev.gatewright.ListedRule;
import dev.gatewright.ListedSetting;
import dev.gatewright.Listing;
import dev.gatewright.audit.formats.Style;
import dev.gatewright.audit.formats.View;
import dev.gatewright.audit.internal.SettingValues;
import java.util.List;

/** The listing for a terminal. */
final class TextListing {
    private final Listing listing;
    private final Departures departures;
    private final View view;
    private final StringBuilder text = new StringBuilder();

    TextListing(Listing listing, View view) {
        this.listing = listing;
        this.departures = new Departures(listing);
        this.view = view;
    }

    String render() {
        listing.gates().forEach(this::gate);
        String totals = count(listing.gates().size(), "gate") + ", "
                + count(
                        listing.gates().stream()
                                .mapToInt(gate -> gate.rules().size())
                                .sum(),
                        "rule");
        if (!departures.summary().isEmpty()) {
            line(0, Style.MAGENTA, "against the built-in gates, this project " + departures.summary(), "");
        }
        line(0, Style.BOLD, totals, listing.digest());
        return text.toString();
    }

    private void gate(ListedGate gate) {
        String appliesTo = "applies to " + String.join(", ", gate.appliesTo());
        String mark = departures.of(gate);
        String traits = appliesTo + (gate.isRequired() ? "; required" : "");
        line(
                0,
                mark.isEmpty() ? Style.BOLD : Style.MAGENTA,
                gate.id() + (mark.isEmpty() ? "" : " [" + mark + "]"),
                traits);
        line(1, Style.PLAIN, gate.summary(), "");
        departures.notesOn(gate.id()).forEach(note -> line(1, Style.MAGENTA, "[changed] " + note, ""));
        for (ListedSetting setting : gate.settings()) {
            String aside = setting.isChanged() ? "default " + SettingValues.show(setting.defaultValue()) : "";
            line(1, Style.CYAN, setting.name() + " = " + SettingValues.show(setting.value()), aside);
        }
        gate.inputs()
                .forEach(input ->
                        line(1, Style.CYAN, "input " + input, input.fields().toString()));
        gate.owns().forEach((field, reason) -> line(1, Style.CYAN, "owns " + field, reason));
        gate.functionOwners().forEach((field, name) -> line(1, Style.CYAN, "owns " + field, "in the function " + name));
        gate.exports().forEach(export -> line(1, Style.CYAN, "exports " + export.signature(), export.about()));
        text.append('\n');
        gate.rules().forEach(this::rule);
        text.append('\n');
    }

    private void rule(ListedRule rule) {
        String name = (rule.isOtherwise() ? "otherwise: " : "") + rule.name();
        Departures.Mark mark = departures.of(rule).orElse(null);
        if (mark == null) {
            line(1, Style.PLAIN, name, rule.place());
        } else {
            line(1, Style.MAGENTA, "[" + mark.word() + "] " + name, rule.place());
            if (!mark.why().isEmpty()) {
                line(3, Style.MAGENTA, mark.why(), "");
            }
        }
        ListedFinding gives = rule.finding().orElse(null);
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
        text.append("  ".repeat(depth)).append(view.paint(style, words));
        text.append(aside.isEmpty() ? "" : "  " + view.paint(Style.DIM, aside)).append('\n');
    }
}
