package dev.gatewright.internal.cases;

import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Documents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A finding that a case expects. What it leaves out is not compared.
 *
 * @param cites the {@code seq} of its first evidence, or a list of the {@code seq} of all of it
 * @param message a part of its message
 */
public record ExpectedFinding(
        String code,
        Effect effect,
        @Nullable Effect would,
        String subject,
        Map<String, @Nullable Object> data,
        @Nullable Object cites,
        String message) {

    /** What a case would write to expect this finding. */
    static ExpectedFinding of(Finding finding) {
        return new ExpectedFinding(
                finding.code(),
                finding.effect(),
                finding.would().orElse(null),
                finding.subject(),
                finding.data(),
                firstCited(finding),
                "");
    }

    boolean fits(Finding finding) {
        return code.equals(finding.code()) && mismatches(finding).isEmpty();
    }

    /** How a finding of the same code differs. */
    List<String> mismatches(Finding finding) {
        List<String> found = new ArrayList<>();
        compare("effect", finding.effect().id(), effect.id(), found);
        if (would != null) {
            compare("would", finding.would().map(Effect::id).orElse(null), would.id(), found);
        }
        compare("subject", finding.subject(), subject, found);
        data.forEach((key, value) -> compare("data." + key, finding.data().get(key), value, found));
        if (cites != null) {
            compare("cites", cites instanceof List ? cited(finding) : firstCited(finding), cites, found);
        }
        if (!finding.message().contains(message)) {
            found.add("message is " + Json.write(finding.message()) + ", without " + Json.write(message));
        }
        return found;
    }

    private static void compare(String name, @Nullable Object given, @Nullable Object wanted, List<String> found) {
        if (!Objects.equals(given, wanted) && !Objects.equals(asRead(given), wanted)) {
            found.add(name + " is " + Json.write(given) + ", not " + Json.write(wanted));
        }
    }

    /** As a case file would give it, where 80.0 is 80 and no number is a double. */
    private static @Nullable Object asRead(@Nullable Object value) {
        return Documents.json("", 1, Json.write(value)).plain();
    }

    private static List<Long> cited(Finding finding) {
        return finding.evidence().stream().map(Fact::seq).toList();
    }

    private static @Nullable Long firstCited(Finding finding) {
        return cited(finding).stream().findFirst().orElse(null);
    }

    /** As YAML that can be pasted into a case. */
    @Override
    public String toString() {
        return "{code: " + code + ", effect: " + effect.id() + ", subject: " + Json.write(subject)
                + (would == null ? "" : ", would: " + would.id())
                + (data.isEmpty() ? "" : ", data: " + Json.write(data))
                + (cites == null ? "" : ", cites: " + cites)
                + (message.isEmpty() ? "" : ", message: " + Json.write(message))
                + "}";
    }
}
