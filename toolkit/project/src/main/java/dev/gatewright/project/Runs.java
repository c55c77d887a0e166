package dev.gatewright.project;

import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Purpose;
import dev.gatewright.facts.SuiteRun;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks runs up and labels them. It decides nothing about them. */
final class Runs {
    private Runs() {}

    /** Those that test runs and builds name. */
    static Set<String> revisionsIn(List<? extends Fact> facts) {
        return facts.stream()
                .flatMap(fact -> textOf(fact, "revision").stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Empty if the fact is no test run or build, or lacks the field. */
    static Optional<String> textOf(Fact fact, String field) {
        boolean isRun = fact instanceof SuiteRun || fact instanceof BuildCycle;
        return isRun && fact.toMap().get(field) instanceof String text ? Optional.of(text) : Optional.empty();
    }

    static Fact labelled(Fact fact, @Nullable String suite, @Nullable Purpose purpose) {
        if (!(fact instanceof SuiteRun)) {
            return fact;
        }
        Map<String, Object> json = new LinkedHashMap<>(fact.toMap());
        if (suite != null) {
            json.put("suite", suite);
        }
        if (purpose != null) {
            json.put("purpose", purpose.name().toLowerCase(Locale.ROOT));
        }
        return fact.type().create(json, fact.source());
    }
}
