package dev.gatewright.hooks;

import dev.gatewright.Finding;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Digests;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The facts that the stop pack judges. They are declared in its facts.drl. */
final class StopFacts {
    private final List<FactType> types;
    private final List<Finding> findings;
    private final List<Fact> facts = new ArrayList<>();

    /** With the findings of the gates on the work. */
    StopFacts(List<FactType> types, Work work, List<Finding> findings, Memory memory) {
        this.types = types;
        this.findings = findings;
        for (Finding finding : findings) {
            add(
                    "work_finding",
                    Map.of(
                            "gate", finding.gate(),
                            "code", finding.code(),
                            "effect", finding.effect().id(),
                            "cause", causeOf(finding)));
        }
        add(
                "agent_stop",
                Map.of(
                        "acted", work.transcript().lastTurnActed(),
                        "edited_code", work.transcript().lastTurnEditedCode(),
                        "tested_since_edit", work.transcript().testedSinceLastEdit(),
                        "evidence", work.evidence(),
                        "meta", work.latestMeta()));
        memory.blocks().forEach(evidence -> add("earlier_block", Map.of("evidence", evidence)));
        memory.told().forEach(cause -> add("told_finding", Map.of("cause", cause)));
        work.background()
                .forEach((task, kind) -> add(
                        "background_task",
                        Map.of(
                                "task",
                                task,
                                "kind",
                                kind,
                                "seen_before",
                                memory.tasks().contains(task))));
    }

    /** The same for as long as a finding rests on the same line of a transcript, whatever its code becomes. */
    static String causeOf(Finding finding) {
        List<Fact> evidence = finding.evidence();
        String place = evidence.isEmpty()
                ? finding.code()
                : String.valueOf(evidence.get(0).source());
        return Digests.of(JsonText.line(List.of(finding.subject(), finding.data(), place)));
    }

    List<Fact> all() {
        return facts;
    }

    /** The finding of the gates that a finding of the stop pack cites, if it cites one. They are the first facts. */
    Optional<Finding> behind(Finding ruling) {
        return ruling.evidence().stream()
                .filter(fact -> fact.seq() <= findings.size())
                .findFirst()
                .map(fact -> findings.get((int) fact.seq() - 1));
    }

    private void add(String name, Map<String, ?> fields) {
        FactType type = types.stream()
                .filter(known -> known.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new RulesException(
                        "",
                        "the stop pack does not declare the fact `" + name + "`",
                        "start from `gatewright rules export --stop-pack DIR`"));
        facts.add(type.create(fields, "the stop pack's " + name));
    }
}
