package dev.gatewright.internal.run;

import dev.gatewright.Decision;
import dev.gatewright.Finding;
import dev.gatewright.GateStatus;
import dev.gatewright.Verdict;
import dev.gatewright.internal.pack.Version;
import dev.gatewright.internal.text.Json;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The one implementation of {@link Verdict}.
 *
 * @param ordered the findings, strongest first
 */
record GivenVerdict(
        List<GivenFinding> ordered,
        Map<String, GateStatus> gates,
        Optional<String> subject,
        String rulesDigest,
        Map<String, Object> settings,
        int factCount,
        FactsDigest digest)
        implements Verdict {

    private static final long FORMAT = 1;

    @Override
    public Decision decision() {
        return ordered.isEmpty() ? Decision.ALLOW : ordered.get(0).effect().decision();
    }

    @Override
    public List<Finding> findings() {
        return Collections.unmodifiableList(ordered);
    }

    @Override
    public String factsDigest() {
        return digest.text();
    }

    @Override
    public Map<String, Object> toMap() {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("count", (long) factCount);
        facts.put("digest", factsDigest());

        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("decision", decision().id());
        subject.ifPresent(only -> json.put("subject", only));
        json.put("engine", Version.ENGINE);
        json.put("rules", rulesDigest);
        json.put("settings", settings);
        json.put("facts", facts);
        json.put("gates", Json.freezeEntries(gates));
        json.put("findings", ordered.stream().map(GivenFinding::toMap).toList());
        return json;
    }

    @Override
    public String toJson() {
        return Json.write(toMap());
    }

    @Override
    public String toString() {
        return toJson();
    }
}
