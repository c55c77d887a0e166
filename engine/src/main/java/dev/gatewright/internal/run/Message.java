package dev.gatewright.internal.run;

import dev.gatewright.rules.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Fills in the texts of a finding. Each is filled in one pass, so that braces in a value stay text. */
final class Message {
    private static final String OR = " or ";

    private Message() {}

    /** Each {@code {}} takes the next plain value, and each {@code {path}} its {@link Shown} one. */
    static String of(String template, @Nullable Object[] values) {
        Map<String, @Nullable Object> named = new HashMap<>();
        List<@Nullable Object> plain = new ArrayList<>();
        for (Object value : values) {
            if (value instanceof Shown shown) {
                named.put(shown.path(), shown.value());
            } else {
                plain.add(value);
            }
        }
        Iterator<@Nullable Object> rest = plain.iterator();
        StringBuilder text = new StringBuilder();
        int done = 0;
        Object counted = null;
        for (Blank blank : blanksIn(template)) {
            text.append(withPlural(template.substring(done, blank.open()), counted));
            int or = blank.name().indexOf(OR);
            String path = or < 0 ? blank.name() : blank.name().substring(0, or);
            counted = named.get(path);
            if (!named.containsKey(path)) {
                text.append(
                        blank.name().isEmpty() && rest.hasNext() ? Texts.show(rest.next()) : "{" + blank.name() + "}");
            } else if (or >= 0 && isNothing(counted)) {
                text.append(blank.name().substring(or + OR.length()));
            } else {
                text.append(counted == null ? "unknown" : Texts.show(counted));
            }
            done = blank.close() + 1;
        }
        return text.append(withPlural(template.substring(done), counted)).toString();
    }

    /** Each {@code {name}} takes what {@code valueOf} gives. */
    static String fill(String template, UnaryOperator<String> valueOf) {
        if (template.indexOf('{') < 0) {
            // Many findings then share one text.
            return template;
        }
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Blank blank : blanksIn(template)) {
            text.append(template, done, blank.open()).append(valueOf.apply(blank.name()));
            done = blank.close() + 1;
        }
        return text.append(template, done, template.length()).toString();
    }

    private record Blank(int open, int close, String name) {}

    private static List<Blank> blanksIn(String template) {
        List<Blank> blanks = new ArrayList<>();
        int open = template.indexOf('{');
        while (open >= 0 && template.indexOf('}', open) >= 0) {
            int close = template.indexOf('}', open);
            blanks.add(new Blank(open, close, template.substring(open + 1, close)));
            open = template.indexOf('{', close);
        }
        return blanks;
    }

    /** After a number, {@code test(s)} agrees with it. */
    private static String withPlural(String words, @Nullable Object counted) {
        return counted instanceof Number number ? words.replace("(s)", number.doubleValue() == 1 ? "" : "s") : words;
    }

    private static boolean isNothing(@Nullable Object value) {
        return value == null || "".equals(value) || (value instanceof Collection<?> items && items.isEmpty());
    }
}
