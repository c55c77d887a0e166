package dev.gatewright.hooks.internal;

import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.TestAction;
import dev.gatewright.facts.TestEdit;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Digests;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks up and relabels the facts of runs and builds. It decides nothing about them. */
public final class RunFacts {
    private static final Set<String> NO_OUTCOME =
            Set.of("revision", "meta", "ref", "started_at", "ended_at", "restart");

    private RunFacts() {}

    static boolean isRun(Fact fact) {
        return fact instanceof SuiteRun || fact instanceof BuildCycle;
    }

    static Optional<String> text(Fact fact, String field) {
        return Optional.ofNullable(fact.toMap().get(field)).map(String::valueOf);
    }

    static Optional<Instant> time(Fact fact, String field) {
        return isRun(fact)
                ? text(fact, field).map(text -> OffsetDateTime.parse(text).toInstant())
                : Optional.empty();
    }

    static Fact with(Fact fact, Map<String, Object> fields) {
        Map<String, Object> json = new LinkedHashMap<>(fact.toMap());
        json.putAll(fields);
        return fact.type().create(json, fact.source());
    }

    /** A digest of the distinct outcomes and outputs. An edit, or the same outcome again, leaves it as it is. */
    public static String digest(List<Fact> facts) {
        Set<Map<String, Object>> distinct = new LinkedHashSet<>();
        for (Fact fact : facts) {
            if (isRun(fact) || fact.type().name().equals("file")) {
                Map<String, Object> seen = new LinkedHashMap<>(fact.toMap());
                seen.keySet().removeAll(NO_OUTCOME);
                distinct.add(seen);
            }
        }
        return Digests.of(JsonText.line(distinct));
    }

    /** A run or a build in the fields of the stop pack's {@code agent_run}. */
    public static Map<String, Object> observed(Fact fact) {
        Map<String, Object> fields = new LinkedHashMap<>(fact.toMap());
        fields.keySet().removeAll(Set.of("type", "meta", "ref"));
        if (fact instanceof SuiteRun run && !run.ran()) {
            fields.putIfAbsent("ended", "not_started");
        } else if (fact instanceof BuildCycle build) {
            List<BuildError> errors = build.errors();
            fields.put("kind", "build");
            fields.put("failed", errors.size());
            if (!errors.isEmpty() && errors.stream().allMatch(error -> error.file() != null)) {
                fields.put(
                        "failed_tests",
                        errors.stream()
                                .map(error -> error.file() + " " + error.rule())
                                .toList());
            }
            fields.put(
                    "error_files",
                    errors.stream()
                            .map(BuildError::file)
                            .filter(Objects::nonNull)
                            .distinct()
                            .toList());
        }
        return fields;
    }

    /** How many of a change's tests in each file were added, under true, and how many were otherwise edited. */
    public static Map<String, Map<Boolean, Long>> testEdits(List<Fact> facts) {
        return facts.stream()
                .filter(TestEdit.class::isInstance)
                .map(TestEdit.class::cast)
                .collect(Collectors.groupingBy(
                        TestEdit::path,
                        Collectors.partitioningBy(edit -> edit.action() == TestAction.ADDED, Collectors.counting())));
    }
}
