package dev.gatewright.internal.run;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.text.Json;
import dev.gatewright.rules.Findings;
import dev.gatewright.rules.Texts;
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
        message = Message.of(template, values);
        return this;
    }

    @Override
    public FindingDraft citing(@Nullable Object... cited) {
        for (Object item : cited) {
            if (item instanceof Collection<?> items) {
                citing(items.toArray());
            } else if (item != null && isConclusionWithSeq(item)) {
                citing(Shown.field(item, "seq"));
            } else if (item != null && !(item instanceof Number seq && seq.longValue() == 0)) {
                evidence.add(factOf.apply(item));
            }
        }
        return this;
    }

    @Override
    public FindingDraft with(String key, @Nullable Object value) {
        data.put(key, Json.freeze(value instanceof Shown shown ? shown.value() : value));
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
                Message.fill(declared.remedy(), this::named),
                Collections.unmodifiableMap(data),
                List.copyOf(evidence));
    }

    /** Such a conclusion stands for the fact that it was drawn from. */
    private static boolean isConclusionWithSeq(Object item) {
        return !(item instanceof Fact) && Shown.hasField(item, "seq");
    }

    private String named(String name) {
        if (data.containsKey(name)) {
            return Texts.show(data.get(name));
        }
        return name.equals("subject") ? Texts.show(subject) : "{" + name + "}";
    }
}
