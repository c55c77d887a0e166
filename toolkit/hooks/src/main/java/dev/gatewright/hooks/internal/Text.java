package dev.gatewright.hooks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.workspace.edits.Content;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file held at one time, as far as that is known.
 *
 * @param value null if there was no such file, or its text is unknown
 */
record Text(@Nullable String value, boolean known) {
    static final Text UNKNOWN = new Text(null, false);
    static final Text ABSENT = new Text(null, true);

    static Text of(String value) {
        return new Text(value.replace("\r\n", "\n"), true);
    }

    static Text of(byte[] bytes) {
        return bytes.length > Content.MAX_BYTES ? UNKNOWN : of(new String(bytes, UTF_8));
    }

    boolean isSameAs(Text other) {
        return known && equals(other);
    }

    /** Null for no file. {@code id} stands for a text that is unknown. */
    @Nullable
    Content toContent(String id) {
        if (!known) {
            return Content.of(id, () -> null);
        }
        return value == null ? null : Content.of(value);
    }

    /** After these hunks. An edit tool takes a text that occurs twice only when it is told to replace both. */
    Text with(List<Moment.Edit.Hunk> hunks) {
        if (value == null || hunks.isEmpty()) {
            return UNKNOWN;
        }
        String text = value;
        for (Moment.Edit.Hunk hunk : hunks) {
            if (hunk.before().isEmpty() ? !text.isEmpty() : !text.contains(hunk.before())) {
                return UNKNOWN;
            }
            text = text.replace(hunk.before(), hunk.after());
        }
        return of(text);
    }

    /** Before these hunks, where each has exactly one place. */
    Text without(List<Moment.Edit.Hunk> hunks) {
        if (value == null || hunks.isEmpty()) {
            return UNKNOWN;
        }
        String text = value;
        for (int index = hunks.size() - 1; index >= 0; index--) {
            Moment.Edit.Hunk hunk = hunks.get(index);
            int at = text.indexOf(hunk.after());
            if (at < 0 || at != text.lastIndexOf(hunk.after())) {
                return UNKNOWN;
            }
            text = text.replace(hunk.after(), hunk.before());
        }
        return of(text);
    }
}
