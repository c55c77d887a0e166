package dev.gatewright;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Why a rule fired, why it did not, or why a whole verdict is what it is. Immutable. */
public final class Explanation {
    private final dev.gatewright.internal.explain.Explanation answer;

    Explanation(dev.gatewright.internal.explain.Explanation answer) {
        this.answer = answer;
    }

    /** Present if a whole verdict is explained. */
    public Optional<Decision> decision() {
        return Optional.ofNullable(answer.decision());
    }

    /** The finding's code, the rule's whole name, or the decision. */
    public String name() {
        return answer.name();
    }

    /** How many findings were given, or for a rule that gives none, how often it fired. Of a verdict, how many stop the work. */
    public int times() {
        return answer.times();
    }

    /** A tree for each of the first few firings, or else for each rule that did not fire. Of a verdict, for its findings and gates. */
    public List<Reason> reasons() {
        return answer.reasons().stream().map(Reason::new).toList();
    }

    /** The JSON object of {@code explain --format json}, as plain values. */
    public Map<String, Object> toMap() {
        return answer.toMap();
    }

    /** One line of an explanation, and the lines that it rests on. */
    public static final class Reason {
        private final dev.gatewright.internal.explain.Reason line;

        private Reason(dev.gatewright.internal.explain.Reason line) {
            this.line = line;
        }

        /** As in the JSON, such as {@code finding}, {@code conclusion}, {@code fact} or {@code unmet}. */
        public String kind() {
            return line.kind().name().toLowerCase(Locale.ROOT);
        }

        /** Parts of it come from the facts, so escape it before showing it. */
        public String text() {
            return line.text();
        }

        /** A line of a rule file or of the input; empty if there is none. */
        public String place() {
            return line.place();
        }

        /** Under a conclusion, the rule that made it comes first. */
        public List<Reason> because() {
            return line.because().stream().map(Reason::new).toList();
        }
    }
}
