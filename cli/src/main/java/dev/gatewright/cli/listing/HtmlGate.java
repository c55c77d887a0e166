package dev.gatewright.cli.listing;

import dev.gatewright.cli.formats.Markup;
import dev.gatewright.cli.schema.FactTables;
import dev.gatewright.facts.Field;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.List;
import java.util.Map;

/** One gate's section of the page. */
final class HtmlGate {
    private final Catalog.Gate gate;
    private final PackSource source;

    HtmlGate(Catalog.Gate gate, PackSource source) {
        this.gate = gate;
        this.source = source;
    }

    Markup render() {
        return Markup.of(
                """
                <section id="gate-{}" data-group>
                <h2>{}{}</h2>
                <p class="summary" data-item>{} <span class="legend">Applies to {}.</span></p>
                {}{}{}<div data-unsearched><h3>From facts, through conclusions, to findings</h3>
                <div class="wide">{}</div>
                <p class="legend">Each row is a rule, by salience. A line is a type: ○ where it comes from, ● where a rule matches it.</p></div>
                {}{}{}{}</section>
                """,
                gate.id(),
                gate.id(),
                standing(),
                Html.prose(gate.spec().summary()),
                Html.codes(gate.spec().appliesTo()),
                findings(),
                settings(),
                inputs(),
                new FlowPicture(gate).draw(),
                matrix(),
                ownedFields(),
                Html.part("Rules", rules()),
                Html.part("Declarations and functions", declarations()));
    }

    private Markup standing() {
        Markup badges = new Markup();
        if (gate.mode() != Mode.ENFORCE) {
            badges.add(" <span class=\"badge wait\">{}</span>", gate.mode() == Mode.OFF ? "off" : "only warns");
        }
        return gate.required() ? badges.add(" <span class=\"badge steer\">required</span>") : badges;
    }

    private Markup findings() {
        Markup rows = new Markup();
        for (Catalog.Finding finding : gate.findings()) {
            rows.add(
                    "<tr data-item><td><code>{}</code></td> <td>{}</td> <td>{}</td> <td>{}</td></tr>\n",
                    finding.code(),
                    Html.badge(finding.effect()),
                    Html.link(finding.rule()),
                    Html.prose(finding.remedy()));
        }
        return Html.table("Findings", rows, "Code", "Effect", "Rule", "Remedy");
    }

    private Markup settings() {
        Markup rows = new Markup();
        for (Catalog.Setting setting : gate.settings()) {
            Markup value = Markup.of("<code>{}</code>", setting.shownValue());
            if (setting.isChanged()) {
                value = Markup.of("<mark>{}</mark> default <code>{}</code>", value, setting.shownDefault());
            }
            rows.add(
                    "<tr data-item><td><code>{}</code></td> <td>{}</td> <td>{}</td> <td>{}</td></tr>\n",
                    setting.spec().name(),
                    value,
                    setting.range(),
                    Html.prose(setting.spec().about()));
        }
        return Html.table("Settings", rows, "Setting", "In force", "Accepts", "Meaning");
    }

    private Markup inputs() {
        Markup tables = new Markup();
        for (InputSpec input : gate.inputs()) {
            Markup rows = new Markup();
            for (Field field : input.type().fields()) {
                rows.add(
                        "<tr data-item><td><code>{}.{}</code></td> <td>{}</td> <td>{}</td></tr>\n",
                        input.type(),
                        field,
                        FactTables.holds(field),
                        Html.prose(field.about()));
            }
            tables.add("{}", Html.table("The fact type " + input.type(), rows, "Field", "Holds", "Meaning"));
        }
        return tables;
    }

    /** A field has one owner, so the whole pack's matrix would be empty outside each gate's own block. */
    private Markup matrix() {
        Map<String, List<RuleSpec>> readers = gate.readers();
        if (readers.isEmpty()) {
            return new Markup();
        }
        Markup head = new Markup();
        readers.keySet().forEach(field -> head.add("<th scope=\"col\"><code>{}</code></th>", field));
        Markup rows = new Markup();
        for (RuleSpec rule : gate.rules()) {
            if (!rule.reads().isEmpty()) {
                rows.add("<tr><th scope=\"row\">{}</th>", Html.link(rule));
                readers.keySet().forEach(field -> rows.add("<td>{}</td>", cell(rule, field)));
                rows.add("</tr>\n");
            }
        }
        return Markup.of("""
                <div data-unsearched><h3>Who reads which field</h3>
                <div class="wide"><table class="matrix"><thead><tr><td></td>{}</tr></thead><tbody>
                {}</tbody></table></div>
                <p class="legend">From the compiled rules: ■ the rule owns the field and reads it, □ it reads a field that its gate owns.</p></div>
                """, head, rows);
    }

    private static Markup cell(RuleSpec rule, String field) {
        if (!rule.reads().contains(field)) {
            return new Markup();
        }
        boolean owns = rule.owns().contains(field);
        return Markup.of(
                "<span role=\"img\" title=\"{} {}\">{}</span>", owns ? "owns" : "reads", field, owns ? "■" : "□");
    }

    private Markup ownedFields() {
        Markup rows = new Markup();
        gate.spec()
                .owns()
                .forEach((field, reason) -> rows.add(
                        "<tr data-item><td><code>{}</code></td> <td>{}</td></tr>\n", field, Html.prose(reason)));
        return Html.table("Fields that the gate owns", rows, "Field", "Why no one rule does");
    }

    private Markup rules() {
        Markup cards = new Markup();
        for (RuleSpec rule : gate.rules()) {
            RuleSpec.Gives gives = rule.finding();
            cards.add(
                    """
                    <details id="{}" class="rule" data-item><summary><span>{}</span> {} <small>{}</small></summary>
                    <dl>{}{}{}{}</dl>{}</details>
                    """,
                    Html.anchor(rule),
                    rule.name(),
                    gives == null ? "" : Html.badge(gives.effect()),
                    rule.place(),
                    term("Owns", rule.owns()),
                    term("Reads", rule.reads()),
                    term("Settings", rule.settings()),
                    term(
                            "Concludes",
                            rule.concludes().stream().map(gate::shortName).toList()),
                    new SourceView(source.file(rule.file())).of(rule));
        }
        return cards;
    }

    private static Markup term(String label, List<String> names) {
        return names.isEmpty() ? new Markup() : Markup.of("<dt>{}</dt> <dd>{}</dd> ", label, Html.codes(names));
    }

    private Markup declarations() {
        Markup cards = new Markup();
        for (PackFile file : source.files()) {
            boolean holdsRules = file.role() == PackFile.Role.RULES || file.role() == PackFile.Role.SENTENCES;
            if (holdsRules && file.gate().equals(gate.id())) {
                cards.add("{}", new SourceView(file).rest(gate.rules()));
            }
        }
        return cards;
    }
}
