package dev.gatewright.facts;

import dev.gatewright.text.Limits;
import dev.gatewright.text.Spelling;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Scopes are compared with each other, so their cost grows faster than their number. */
final class ScopeLimit {
    private ScopeLimit() {}

    static void check(Collection<? extends Fact> facts) {
        Map<String, Set<Set<String>>> scopesBySuite = new HashMap<>();
        for (Fact fact : facts) {
            if (fact instanceof SuiteRun run) {
                Set<Set<String>> scopes = scopesBySuite.computeIfAbsent(run.suite(), suite -> new HashSet<>());
                if (scopes.add(Set.copyOf(run.scope())) && scopes.size() > Limits.SCOPES.max()) {
                    throw Limits.SCOPES.exceeded("suite " + Spelling.quote(run.suite()));
                }
            }
        }
    }
}
