package dev.gatewright.internal.run;

import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Waiver;
import dev.gatewright.internal.text.Json;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Finding}. */
record GivenFinding(
        String gate,
        String rule,
        String code,
        Effect effect,
        Optional<Effect> would,
        Optional<Waiver> waiver,
        String subject,
        String message,
        String remedy,
        Map<String, @Nullable Object> data,
        List<Fact> evidence)
        implements Finding {

    /** A total order, so that the order in which rules fired never shows. */
    static final Comparator<GivenFinding> ORDER = Comparator.comparing(GivenFinding::effect, Comparator.reverseOrder())
            .thenComparing(GivenFinding::gate)
            .thenComparing(GivenFinding::subject)
            .thenComparing(GivenFinding::code)
            .thenComparing(GivenFinding::citedSeqs, Arrays::compare)
            .thenComparing(finding -> Json.write(finding.data))
            .thenComparing(GivenFinding::message)
            .thenComparing(GivenFinding::rule);

    GivenFinding(
            String gate,
            String rule,
            String code,
            Effect effect,
            String subject,
            String message,
            String remedy,
            Map<String, @Nullable Object> data,
            List<Fact> evidence) {
        this(gate, rule, code, effect, Optional.empty(), Optional.empty(), subject, message, remedy, data, evidence);
    }

    /** As a note that keeps its effect in {@code would}. */
    GivenFinding asNote(Optional<Waiver> by) {
        return new GivenFinding(
                gate, rule, code, Effect.NOTE, Optional.of(effect), by, subject, message, remedy, data, evidence);
    }

    long[] citedSeqs() {
        long[] seqs = new long[evidence.size()];
        Arrays.setAll(seqs, index -> evidence.get(index).seq());
        return seqs;
    }

    @Override
    public Map<String, Object> toMap() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("gate", gate);
        json.put("rule", rule);
        json.put("code", code);
        json.put("effect", effect.id());
        would.ifPresent(original -> json.put("would", original.id()));
        waiver.ifPresent(by -> json.put("waived", waived(by)));
        json.put("subject", subject);
        json.put("message", message);
        json.put("remedy", remedy);
        json.put("data", data);
        json.put("evidence", evidence.stream().map(GivenFinding::citation).toList());
        return json;
    }

    private static Map<String, Object> waived(Waiver waiver) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("by", waiver.by());
        json.put("reason", waiver.reason());
        return json;
    }

    private static Map<String, Object> citation(Fact fact) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("seq", fact.seq());
        json.put("type", fact.type().name());
        Optional.ofNullable(fact.source()).ifPresent(source -> json.put("source", source));
        Optional.ofNullable(fact.ref()).ifPresent(ref -> json.put("ref", ref));
        return json;
    }
}
