package dev.gatewright.audit.internal;

import dev.gatewright.text.SafeText;
import java.util.Locale;

/** HTML or XML that is safe to put into a page. Text becomes markup only by being escaped. */
public final class Markup {
    private final StringBuilder written = new StringBuilder();

    /**
     * A piece of markup.
     *
     * @param template a literal, with {@code {}} for each value
     * @param values each is escaped, unless it is itself a {@code Markup}
     */
    public static Markup of(String template, Object... values) {
        return new Markup().add(template, values);
    }

    /** Appends what {@link #of} would give. */
    public Markup add(String template, Object... values) {
        int from = 0;
        for (Object value : values) {
            int hole = template.indexOf("{}", from);
            written.append(template, from, hole);
            if (value instanceof Markup markup) {
                written.append(markup.written);
            } else {
                SafeText.block(value.toString()).codePoints().forEach(this::escape);
            }
            from = hole + 2;
        }
        written.append(template, from, template.length());
        return this;
    }

    public boolean isEmpty() {
        return written.isEmpty();
    }

    private void escape(int character) {
        switch (character) {
            case '&' -> written.append("&amp;");
            case '<' -> written.append("&lt;");
            case '>' -> written.append("&gt;");
            case '"' -> written.append("&quot;");
            default -> {
                // XML has no form for these, not even a reference.
                if (character == 0xFFFE || character == 0xFFFF || Character.getType(character) == Character.SURROGATE) {
                    written.append(String.format(Locale.ROOT, "\\u%04x", character));
                } else {
                    written.appendCodePoint(character);
                }
            }
        }
    }

    @Override
    public String toString() {
        return written.toString();
    }
}
