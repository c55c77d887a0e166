package dev.gatewright.project;

import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.ListedGate;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Waiver;
import dev.gatewright.text.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Puts one waiver in a project's journal. */
record Waiving(Project project, Gates gates, Waiver waiver) {
    /** Gives the findings that it covers. */
    List<Finding> append() {
        requireKnownCode();
        Evidence.Parts parts =
                project.evidence(gates.factTypes()).journalIfAny().readParts();
        List<Fact> facts = parts.all();
        int recorded = facts.size() - parts.observed();
        List<Finding> ofThisCode = gates.judge(facts).findings().stream()
                .filter(finding ->
                        finding.code().equals(waiver.code()) || finding.gate().equals(waiver.code()))
                .toList();
        List<Finding> waived = ofThisCode.stream()
                .filter(finding -> finding.subject().equals(waiver.subject()))
                .toList();
        // A waiver covers only what came before it, so what was seen in the workspace is recorded first.
        Stream<Fact> seen = waived.stream()
                .flatMap(finding -> finding.evidence().stream())
                .filter(fact -> fact.seq() > recorded)
                .distinct()
                .sorted(Comparator.comparingLong(Fact::seq));
        project.append(Stream.concat(seen, Stream.of(waiver)).toList());
        if (waived.isEmpty()) {
            warnOfNone(ofThisCode.stream().map(Finding::subject).distinct().toList());
        }
        return waived;
    }

    private void requireKnownCode() {
        Set<String> known = new TreeSet<>();
        for (ListedGate gate : gates.listing().gates()) {
            known.add(gate.id());
            gate.findings().forEach(finding -> known.add(finding.code()));
        }
        if (!known.contains(waiver.code())) {
            throw new InputException(
                    "",
                    "no gate has the id or the code " + Spelling.quote(waiver.code()),
                    Spelling.nearest(waiver.code(), known)
                            .map(near -> "did you mean `" + near + "`?")
                            .orElse("see `gatewright rules list`"));
        }
    }

    private void warnOfNone(List<String> subjects) {
        project.caller()
                .warn("the waiver is recorded, but the journal gives no " + waiver.code() + " about "
                        + Spelling.quote(waiver.subject()) + "; "
                        + (subjects.isEmpty()
                                ? "a waiver covers no later evidence"
                                : Spelling.suggest(waiver.subject(), subjects)));
    }
}
