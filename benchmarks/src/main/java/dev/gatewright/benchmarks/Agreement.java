package dev.gatewright.benchmarks;

import dev.gatewright.Gates;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Nothing is timed until both sides give the same decision and findings. */
final class Agreement {
    private static final int FACTS = 300;

    private Agreement() {}

    static void check(Opa opa) throws IOException, InterruptedException {
        List<List<Fact>> journals = new ArrayList<>(List.of(WarmVerdict.journal()));
        for (Workload workload : List.of(
                Workload.TEST_EVIDENCE_AND_SHADOWING, Workload.PINNING_AND_PROOF_OF_WORK, Workload.CANCELED_NODES)) {
            journals.add(workload.journal(FACTS, false));
            journals.add(workload.journal(FACTS, true));
        }
        try (Gates gates = WarmVerdict.gatesAsInRego()) {
            for (List<Fact> facts : journals) {
                List<String> ours =
                        said(Documents.json("gatewright", 1, gates.judge(facts).toJson()));
                List<String> theirs = said(opa.verdict(facts));
                if (!ours.equals(theirs)) {
                    throw new IllegalStateException("the Rego says\n" + theirs + "\nwhere the gates say\n" + ours);
                }
            }
        }
    }

    private static List<String> said(Node verdict) {
        List<String> said = new ArrayList<>(List.of(verdict.get("decision").text()));
        for (Node finding : verdict.get("findings").items()) {
            said.add(Json.write(List.of(
                    finding.get("code").text(),
                    finding.get("effect").text(),
                    finding.get("subject").text(),
                    new TreeMap<>(finding.get("data").plainEntries()))));
        }
        said.sort(null);
        return said;
    }
}
