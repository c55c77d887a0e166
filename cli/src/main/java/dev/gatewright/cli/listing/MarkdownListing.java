package dev.gatewright.cli.listing;

import static dev.gatewright.cli.formats.Markdown.code;
import static dev.gatewright.cli.formats.Markdown.text;
import static java.util.stream.Collectors.joining;

import dev.gatewright.cli.formats.Markdown;
import dev.gatewright.cli.schema.FactTables;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.RuleSpec;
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
    static String page(Catalog catalog) {
        return NOTICE
                + index(catalog, id -> "#" + id)
                + catalog.gates().stream().map(gate -> "\n" + gate(gate, "##")).collect(joining());
    }

    /** A README.md and a page for each gate, by file name. */
    static Map<String, String> pages(Catalog catalog) {
        Map<String, String> pages = new LinkedHashMap<>();
        pages.put("README.md", NOTICE + index(catalog, id -> id + ".md"));
        catalog.gates().forEach(gate -> pages.put(gate.id() + ".md", NOTICE + gate(gate, "#")));
        return pages;
    }

    private static String index(Catalog catalog, UnaryOperator<String> link) {
        List<List<String>> rows = catalog.gates().stream()
                .map(gate -> List.of(
                        "[" + gate.id() + "](" + link.apply(gate.id()) + ")",
                        text(gate.spec().summary()),
                        codes(gate.spec().appliesTo().stream()),
                        codes(gate.findings().stream().map(Catalog.Finding::code))))
                .toList();
        return "# The gates\n\n" + Markdown.table(List.of("gate", "what it holds", "applies to", "findings"), rows);
    }

    private static String gate(Catalog.Gate gate, String level) {
        String heading = "\n" + level + "# ";
        return level + " " + gate.id() + "\n\n" + text(gate.spec().summary()) + "\n\nApplies to "
                + codes(gate.spec().appliesTo().stream()) + ".\n"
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
                        heading + "Rules, by salience",
                        List.of("rule", "matches", "owns", "gives"),
                        gate.rules().stream()
                                .sorted(Comparator.comparing(RuleSpec::salience, Comparator.reverseOrder())
                                        .thenComparing(RuleSpec::name))
                                .map(rule -> rule(gate, rule)))
                + section(
                        heading + "Fields that the gate owns",
                        List.of("field", "why no one rule does"),
                        gate.spec().owns().entrySet().stream()
                                .map(owned -> List.of(code(owned.getKey()), text(owned.getValue()))));
    }

    private static List<String> finding(Catalog.Finding finding) {
        return List.of(
                code(finding.code()), finding.effect().id(), text(finding.rule().name()), text(finding.remedy()));
    }

    private static List<String> setting(Catalog.Setting setting) {
        String fallback = setting.isChanged() ? " (default " + code(setting.shownDefault()) + ")" : "";
        return List.of(
                code(setting.spec().name()),
                code(setting.shownValue()) + fallback,
                text(setting.range()),
                text(setting.spec().about()));
    }

    private static String input(String heading, InputSpec input) {
        return heading + "The fact type " + code(input.type().name()) + "\n\n" + FactTables.describe(input.type());
    }

    private static List<String> rule(Catalog.Gate gate, RuleSpec rule) {
        Stream<String> finding = Stream.ofNullable(rule.finding()).map(RuleSpec.Gives::code);
        return List.of(
                text(rule.name()),
                codes(Stream.concat(rule.matches().stream().map(gate::shortName), rule.settings().stream())),
                codes(rule.owns().stream()),
                codes(Stream.concat(rule.concludes().stream().map(gate::shortName), finding)));
    }

    private static String section(String heading, List<String> head, Stream<List<String>> rows) {
        List<List<String>> all = rows.toList();
        return all.isEmpty() ? "" : heading + "\n\n" + Markdown.table(head, all);
    }

    private static String codes(Stream<String> names) {
        return names.distinct().sorted().map(Markdown::code).collect(joining(", "));
    }
}
