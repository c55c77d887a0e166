package dev.gatewright.internal.run;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.text.Json;
import dev.gatewright.rules.Findings;
import dev.gatewright.rules.Texts;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A finding while its rule is still adding to it. */
final class FindingDraft implements Findings.Draft {
    private final RuleSpec rule;
    private final String subject;
    private final Function<Object, Fact> factOf;
    private final Set<Fact> evidence = new LinkedHashSet<>();
    private final Map<String, @Nullable Object> data = new LinkedHashMap<>();
    private String message;

    FindingDraft(RuleSpec rule, String subject, Function<Object, Fact> factOf) {
        this.rule = rule;
        this.subject = subject;
        this.factOf = factOf;
        this.message = rule.name();
    }

    @Override
    public FindingDraft because(String template, @Nullable Object... values) {
        var rest = Arrays.asList(values).iterator();
        message = fill(template, name -> name.isEmpty() && rest.hasNext() ? Texts.show(rest.next()) : "{" + name + "}");
        return this;
    }

    @Override
    public FindingDraft citing(@Nullable Object... cited) {
        for (Object item : cited) {
            if (item instanceof Collection<?> items) {
                citing(items.toArray());
            } else if (item != null && !(item instanceof Number seq && seq.longValue() == 0)) {
                evidence.add(factOf.apply(item));
            }
        }
        return this;
    }

    @Override
    public FindingDraft with(String key, @Nullable Object value) {
        data.put(key, Json.freeze(value));
        return this;
    }

    GivenFinding finish(Supplier<List<Object>> matchedFacts) {
        if (evidence.isEmpty()) {
            citing(matchedFacts.get());
        }
        RuleSpec.Gives declared = Objects.requireNonNull(rule.finding(), "it declares no @finding");
        return new GivenFinding(
                rule.gate(),
                rule.name(),
                declared.code(),
                declared.effect(),
                subject,
                message,
                fill(declared.remedy(), this::named),
                Collections.unmodifiableMap(data),
                List.copyOf(evidence));
    }

    private String named(String name) {
        if (data.containsKey(name)) {
            return Texts.show(data.get(name));
        }
        return name.equals("subject") ? Texts.show(subject) : "{" + name + "}";
    }

    /** In one pass, so that braces in a value stay text. */
    private static String fill(String template, UnaryOperator<String> valueOf) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', done)) {
            int close = template.indexOf('}', open);
            if (close < 0) {
                break;
            }
            text.append(template, done, open).append(valueOf.apply(template.substring(open + 1, close)));
            done = close + 1;
        }
        return text.append(template, done, template.length()).toString();
    }
}
