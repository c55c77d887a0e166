package dev.gatewright.internal.explain;

import static java.util.stream.Collectors.joining;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.explain.Reason.Kind;
import dev.gatewright.internal.facts.Keys;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Settings;
import dev.gatewright.internal.text.Json;
import dev.gatewright.rules.Setting;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.Spelling;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Facts, conclusions and values as an explanation shows them: short, whatever their size. */
record Display(Trace trace, Clauses clauses, Settings settings) {
    private static final int MAX_ITEMS = 3;
    private static final int MAX_CHARACTERS = 80;

    /** A fact's or conclusion's fields, as rules name them. An absent field of a fact is null. */
    Map<String, @Nullable Object> fields(@Nullable Object object) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        Fact fact = trace.factOf(object).orElse(null);
        if (fact != null) {
            Map<String, Object> json = fact.toMap();
            fields.put("seq", fact.seq());
            fact.type().fields().forEach(field -> fields.put(field.javaName(), json.get(field.name())));
        } else if (object instanceof Setting setting) {
            Object value = settings.valueOf(setting.name());
            List.of("number", "flag", "text", "texts").forEach(accessor -> fields.put(accessor, value));
        } else if (object != null && isConclusion(object)) {
            for (Field field : object.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    fields.put(field.getName(), Search.attempt(() -> field.get(object)));
                }
            }
        }
        return fields;
    }

    /** Of a fact, it shows the keys and the fields that the rule reads. */
    Reason object(Object object, RuleSpec reader) {
        if (object instanceof Setting setting) {
            Object value = settings.valueOf(setting.name());
            String text = setting.name() + " is " + value(value);
            return new Reason(Kind.SETTING, text, "", Map.of("name", setting.name(), "value", value), List.of());
        }
        Fact fact = trace.factOf(object).orElse(null);
        if (fact == null) {
            String type = object.getClass().getSimpleName();
            String text = type + "(" + (isConclusion(object) ? pairs(fields(object)) : Texts.show(object)) + ")";
            return new Reason(Kind.CONCLUSION, text, "", Map.of("type", type), List.of());
        }
        Map<String, @Nullable Object> shown = new LinkedHashMap<>(fact.toMap());
        List<String> key = fact.type().key().orElse(List.of()).stream()
                .map(field -> field.name())
                .toList();
        shown.keySet()
                .removeIf(field -> !key.contains(field)
                        && !Keys.NAMES.contains(Spelling.camel(field))
                        && !reader.reads().contains(fact.type().javaName() + "." + Spelling.camel(field)));
        return new Reason(
                Kind.FACT,
                fact + (shown.isEmpty() ? "" : " (" + pairs(shown) + ")"),
                Objects.requireNonNullElse(fact.source(), ""),
                Map.of("type", fact.type().name(), "seq", fact.seq()),
                List.of());
    }

    Reason rule(Kind kind, RuleSpec rule, List<Reason> because) {
        String text = "rule \"" + rule.name() + "\"" + (kind == Kind.NOT_FIRED ? " did not fire" : "");
        Map<String, String> data = Map.of("rule", rule.name(), "gate", rule.gate());
        return new Reason(kind, text, clauses.place(rule, rule.line()), data, because);
    }

    /** {@code build_cycle #3}, {@code Streak}, {@code Cycle #3} or {@code near-green.window}. */
    String name(Object object) {
        if (object instanceof Setting setting) {
            return setting.name();
        }
        Optional<Fact> fact = trace.factOf(object);
        if (fact.isPresent()) {
            return fact.get().toString();
        }
        Object seq = fields(object).get("seq");
        return object.getClass().getSimpleName() + (seq == null ? "" : " #" + seq);
    }

    String value(@Nullable Object value) {
        if (value == null) {
            return "absent";
        }
        if (trace.factOf(value).isPresent() || isConclusion(value)) {
            return name(value);
        }
        if (value instanceof String text) {
            boolean cut = text.codePointCount(0, text.length()) > MAX_CHARACTERS;
            return Json.write(cut ? text.substring(0, text.offsetByCodePoints(0, MAX_CHARACTERS)) + "..." : text);
        }
        if (value instanceof Map<?, ?> entries) {
            return "{" + pairs(entries) + "}";
        }
        if (value instanceof Collection<?> items) {
            Stream<String> texts = items.stream().map(this::value);
            String more = items.size() > MAX_ITEMS ? " and " + (items.size() - MAX_ITEMS) + " more" : "";
            // The order of a set can change from run to run.
            return (items instanceof Set ? texts.sorted() : texts)
                    .limit(MAX_ITEMS)
                    .collect(joining(", ", "[", more + "]"));
        }
        return Texts.show(value);
    }

    private String pairs(Map<?, ?> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + ": " + value(field.getValue()))
                .collect(joining(", "));
    }

    private static boolean isConclusion(Object object) {
        return !(object instanceof Enum) && object.getClass().getName().startsWith(CompiledPack.PACKAGE_PREFIX);
    }
}
