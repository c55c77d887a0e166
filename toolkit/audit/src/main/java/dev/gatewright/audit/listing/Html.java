package dev.gatewright.audit.listing;

import dev.gatewright.ListedRule;
import dev.gatewright.audit.internal.Markup;

/** Inline pieces of the page. The rest of its HTML is in the templates beside this class. */
final class Html {
    private Html() {}

    /** By place and not by name, which can be any sentence. */
    static String anchor(ListedRule rule) {
        return "rule-" + rule.index();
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
}
