package dev.gatewright.audit.listing;

import static dev.gatewright.audit.internal.Markdown.code;
import static dev.gatewright.audit.internal.Markdown.text;
import static java.util.stream.Collectors.joining;

import dev.gatewright.ListedFinding;
import dev.gatewright.ListedGate;
import dev.gatewright.ListedRule;
import dev.gatewright.ListedSetting;
import dev.gatewright.Listing;
import dev.gatewright.audit.internal.Markdown;
import dev.gatewright.audit.internal.SettingValues;
import dev.gatewright.facts.FactType;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The listing for a repository's docs. It shows no line, file or digest, so that moving a rule changes nothing. */
final class MarkdownListing {
    private static final String NOTICE =
            "<!-- Written by `gatewright rules list --format markdown`. Edit the gates, not this. -->\n";

    private MarkdownListing() {}

    /** All in one page. */
    static String page(Listing listing) {
        Departures departures = new Departures(listing);
        return NOTICE
                + index(listing, departures, id -> "#" + id)
                + listing.gates().stream()
                        .map(gate -> "\n" + gate(gate, departures, "##"))
                        .collect(joining());
    }

    /** A README.md and a page for each gate, by file name. */
    static Map<String, String> pages(Listing listing) {
        Map<String, String> pages = new LinkedHashMap<>();
        Departures departures = new Departures(listing);
        pages.put("README.md", NOTICE + index(listing, departures, id -> id + ".md"));
        listing.gates().forEach(gate -> pages.put(gate.id() + ".md", NOTICE + gate(gate, departures, "#")));
        return pages;
    }

    private static String index(Listing listing, Departures departures, UnaryOperator<String> link) {
        List<List<String>> rows = listing.gates().stream()
                .map(gate -> List.of(
                        "[" + gate.id() + "](" + link.apply(gate.id()) + ")" + mark(departures.of(gate)),
                        text(gate.summary()),
                        codes(gate.appliesTo().stream()),
                        codes(gate.findings().stream().map(ListedFinding::code))))
                .toList();
        String summary = departures.summary().isEmpty()
                ? ""
                : "Against the built-in gates, this project " + text(departures.summary()) + ".\n\n";
        return "# The gates\n\n" + summary
                + Markdown.table(List.of("gate", "what it holds", "applies to", "findings"), rows);
    }

    private static String gate(ListedGate gate, Departures departures, String level) {
        String heading = "\n" + level + "# ";
        return level + " " + gate.id() + "\n\n" + text(gate.summary()) + "\n\nApplies to "
                + codes(gate.appliesTo().stream()) + ".\n"
                + departures.notesOn(gate.id()).stream()
                        .map(note -> "\n**This project** " + text(note) + ".\n")
                        .collect(joining())
                + section(
                        heading + "Findings",
                        List.of("code", "effect", "rule", "remedy"),
                        gate.findings().stream().map(MarkdownListing::finding))
                + section(
                        heading + "Settings",
                        List.of("setting", "value", "accepts", "meaning"),
                        gate.settings().stream().map(MarkdownListing::setting))
                + gate.inputs().stream().map(input -> input(heading, input)).collect(joining())
                + section(
                        heading + "Exports",
                        List.of("export", "kind", "meaning"),
                        gate.exports().stream()
                                .map(export -> List.of(code(export.signature()), export.kind(), text(export.about()))))
                + section(
                        heading + "Rules, in the order in which they fire",
                        List.of("rule", "matches", "owns", "gives"),
                        gate.rules().stream()
                                .sorted(Comparator.comparing(ListedRule::salience, Comparator.reverseOrder())
                                        .thenComparing(ListedRule::name))
                                .map(rule -> rule(gate, rule, departures)))
                + section(
                        heading + "Fields that functions own",
                        List.of("field", "function"),
                        gate.functionOwners().entrySet().stream()
                                .map(owned -> List.of(code(owned.getKey()), code(owned.getValue()))))
                + section(
                        heading + "Fields that the gate owns",
                        List.of("field", "why no one rule does"),
                        gate.owns().entrySet().stream()
                                .map(owned -> List.of(code(owned.getKey()), text(owned.getValue()))));
    }

    private static List<String> finding(ListedFinding finding) {
        return List.of(
                code(finding.code()), finding.effect().id(), text(finding.rule().name()), text(finding.remedy()));
    }

    private static List<String> setting(ListedSetting setting) {
        String fallback =
                setting.isChanged() ? " (default " + code(SettingValues.show(setting.defaultValue())) + ")" : "";
        return List.of(
                code(setting.name()),
                code(SettingValues.show(setting.value())) + fallback,
                text(setting.accepts()),
                text(setting.about()));
    }

    private static String input(String heading, FactType input) {
        return heading + "The fact type " + code(input.name()) + "\n\n" + FactTables.describe(input);
    }

    private static List<String> rule(ListedGate gate, ListedRule rule, Departures departures) {
        Stream<String> finding = rule.finding().stream().map(ListedFinding::code);
        return List.of(
                (rule.isOtherwise() ? "*otherwise:* " : "")
                        + text(rule.name())
                        + mark(departures.of(rule).map(Departures.Mark::word).orElse("")),
                codes(Stream.concat(
                        rule.matches().stream().map(type -> Types.shortName(gate, type)), rule.settings().stream())),
                codes(rule.owns().stream()),
                codes(Stream.concat(rule.concludes().stream().map(type -> Types.shortName(gate, type)), finding)));
    }

    private static String mark(String word) {
        return word.isEmpty() ? "" : " **(" + word + ")**";
    }

    private static String section(String heading, List<String> head, Stream<List<String>> rows) {
        List<List<String>> all = rows.toList();
        return all.isEmpty() ? "" : heading + "\n\n" + Markdown.table(head, all);
    }

    private static String codes(Stream<String> names) {
        return names.distinct().sorted().map(Markdown::code).collect(joining(", "));
    }
}
