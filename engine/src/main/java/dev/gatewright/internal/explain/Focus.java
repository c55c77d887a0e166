package dev.gatewright.internal.explain;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.explain.Clause.Check;
import dev.gatewright.internal.explain.Row.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The subject that a question is about, so that the answer for one drive is not taken from another.
 *
 * @param keys from a field's name to the value that it must have
 */
record Focus(Display display, Map<String, Object> keys) {
    private static final Pattern JOIN_ON_SUBJECT =
            Pattern.compile("(suite|session|drive|run|task|node|step) ?== ?(?:(\\$\\w+)|\"([^\"]*)\")");

    /** On every field of a fact that holds this name. */
    static Focus on(String subject, List<? extends Fact> facts, Display display) {
        Map<String, Object> keys = new HashMap<>();
        for (Fact fact : facts) {
            Map<String, Object> json = fact.toMap();
            fact.type().fields().stream()
                    .filter(field -> subject.equals(json.get(field.name())))
                    .forEach(field -> keys.put(field.javaName(), subject));
        }
        return new Focus(display, keys);
    }

    /** On what a pattern asks for, if it joins on a subject. */
    Focus narrowedBy(Clause.Match match, Row row) {
        Map<String, Object> asked = new HashMap<>();
        for (Check check : match.checks()) {
            Matcher join = JOIN_ON_SUBJECT.matcher(check.text());
            if (join.matches()) {
                Row bound = join.group(2) == null ? null : row.find(join.group(2));
                Object value = bound == null ? join.group(3) : bound.value();
                if (value != null) {
                    asked.put(join.group(1), value);
                }
            }
        }
        return asked.isEmpty() ? this : new Focus(display, asked);
    }

    /** The first object that has one of the keys decides, since later ones may be other subjects that it depends on. */
    boolean admits(Row row) {
        for (Row part : keys.isEmpty() ? List.<Row>of() : row.since(Row.EMPTY)) {
            if ((part.role() == Role.MATCHED || part.role() == Role.GROUPED)
                    && !part.sources().isEmpty()) {
                Object object = part.sources().get(0);
                Map<String, ?> fields = display.fields(object);
                List<Boolean> agreements = keys.entrySet().stream()
                        .flatMap(key -> Stream.of(object, fields.get(key.getKey()))
                                .filter(key.getValue().getClass()::isInstance)
                                .map(key.getValue()::equals))
                        .toList();
                if (!agreements.isEmpty()) {
                    return agreements.contains(true);
                }
            }
        }
        return true;
    }
}
