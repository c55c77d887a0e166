package dev.gatewright.cli.listing;

import dev.gatewright.Effect;
import dev.gatewright.cli.formats.Markup;
import dev.gatewright.internal.pack.RuleSpec;

/** Small parts that the page uses in several places. */
final class Html {
    private Html() {}

    /** By place and not by name, which can be any sentence. */
    static String anchor(RuleSpec rule) {
        return "rule-" + rule.index();
    }

    static Markup link(RuleSpec rule) {
        return Markup.of("<a href=\"#{}\">{}</a>", anchor(rule), rule.name());
    }

    static Markup badge(Effect effect) {
        return Markup.of("<span class=\"badge {}\">{}</span>", effect.id(), effect.id());
    }

    /** A sentence, in which what stands between two backticks is code. */
    static Markup prose(String text) {
        String[] parts = text.split("`", -1);
        Markup prose = new Markup();
        for (int index = 0; index < parts.length; index++) {
            prose.add(index % 2 == 0 ? "{}" : index < parts.length - 1 ? "<code>{}</code>" : "`{}", parts[index]);
        }
        return prose;
    }

    static Markup codes(Iterable<String> names) {
        Markup codes = new Markup();
        names.forEach(name -> codes.add(codes.isEmpty() ? "<code>{}</code>" : ", <code>{}</code>", name));
        return codes;
    }

    /** A table whose rows can be searched, under a heading; nothing if there are no rows. */
    static Markup table(String heading, Markup rows, String... columns) {
        Markup head = new Markup();
        for (String column : columns) {
            head.add("<th scope=\"col\">{}</th>", column);
        }
        return part(
                heading,
                rows.isEmpty()
                        ? rows
                        : Markup.of(
                                "<div class=\"wide\"><table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div>",
                                head,
                                rows));
    }

    /** A search hides a part when it has hidden all the items in it. */
    static Markup part(String heading, Markup content) {
        return content.isEmpty() ? content : Markup.of("<div data-group><h3>{}</h3>\n{}</div>\n", heading, content);
    }
}
