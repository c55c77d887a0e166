package dev.gatewright.internal.explain;

import static java.util.stream.Collectors.joining;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.explain.Clause.Check;
import dev.gatewright.internal.explain.Reason.Kind;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Setting;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says that a constraint is false, with the real value of each field and variable in it. */
record Operands(Display display, RuleSpec rule) {
    private static final Pattern CALL_OF_A_FUNCTION = Pattern.compile("(?<![.$\\w])[a-z]\\w*\\(");
    private static final Pattern TEXT_OR_PATH = Pattern.compile("\"[^\"]*\"|[$\\w]+(?:!?\\.\\w+(?:\\(\\))?){0,8}");

    /** {@code candidate} is the object whose fields the constraint names; an eval has none. */
    Reason falsified(Check check, Row row, @Nullable Object candidate) {
        Map<String, @Nullable Object> reached = new LinkedHashMap<>();
        Map<String, String> origins = new LinkedHashMap<>();
        TEXT_OR_PATH.matcher(check.text()).results().forEach(found -> {
            List<String> path = Arrays.asList(found.group().split("!?\\.", -1));
            Row bound = variable(path.get(0), row);
            List<String> rest = path.subList(1, path.size());
            if (bound != null) {
                origins.put(follow(bound.value(), path.get(0), rest, reached), originOf(bound));
            } else if (candidate != null && path.get(0).equals("this")) {
                follow(candidate, "this", rest, reached);
            } else if (candidate != null) {
                follow(candidate, "", path, reached);
            }
        });
        // A function hides which fields it compares, so a fact that it is given is shown with all that the rule reads.
        boolean calls = CALL_OF_A_FUNCTION.matcher(check.text()).find();
        Map<String, String> values = new LinkedHashMap<>();
        reached.forEach((name, value) -> values.put(
                name,
                calls && value != null && display.trace().factOf(value).isPresent()
                        ? display.object(value, rule).text()
                        : display.value(value)));
        String operands = values.entrySet().stream()
                .map(entry -> entry.getKey() + " is " + entry.getValue() + origins.getOrDefault(entry.getKey(), ""))
                .collect(joining(", and ", values.isEmpty() ? "" : ": ", ""));
        String text = (check.text().isEmpty() ? "a constraint" : "`" + check.text() + "`") + " is false" + operands;
        return new Reason(Kind.CONSTRAINT, text, "", Map.of("constraint", check.text(), "values", values), List.of());
    }

    /** Inside a {@code not} or an accumulate, Drools gives a variable's name a suffix. */
    private static @Nullable Row variable(String name, Row row) {
        return row.since(Row.EMPTY).stream()
                .filter(part -> part.name().replaceFirst("_\\d+_sCoPe$", "").equals(name))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    /** Goes along a path as far as it can without arguments, notes the value there, and gives that much of the path. */
    private String follow(
            @Nullable Object start, String root, List<String> path, Map<String, @Nullable Object> values) {
        Object value = start;
        String reached = root;
        for (String step : path) {
            String name = step.replace("()", "");
            Map<String, @Nullable Object> fields = display.fields(value);
            String field = name.startsWith("get") && name.length() > 3
                    ? Character.toLowerCase(name.charAt(3)) + name.substring(4)
                    : name;
            Object next = fields.containsKey(field) ? fields.get(field) : call(value, name);
            if (next == null && !fields.containsKey(field)) {
                break;
            }
            value = next;
            reached = reached.isEmpty() ? step : reached + "." + step;
        }
        if (!reached.isEmpty()) {
            values.put(reached, value);
        }
        return reached;
    }

    private static @Nullable Object call(@Nullable Object target, String name) {
        if (target == null) {
            return null;
        }
        // The classes of most lists are not public.
        Class<?> type = target instanceof Collection ? Collection.class : target.getClass();
        return Search.attempt(() -> {
            Method method = type.getMethod(name);
            return Modifier.isStatic(method.getModifiers()) ? null : method.invoke(target);
        });
    }

    private String originOf(Row bound) {
        if (bound.role() != Row.Role.BOUND || bound.sources().isEmpty()) {
            return "";
        }
        Object source = bound.sources().get(0);
        if (source instanceof Setting setting) {
            return " (" + setting.name() + ")";
        }
        return display.trace().factOf(source).map(Operands::cited).orElse("");
    }

    private static String cited(Fact fact) {
        return " (" + fact + (fact.source() == null ? "" : ", " + fact.source()) + ")";
    }
}
