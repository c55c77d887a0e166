package dev.gatewright.audit.decisions;

import static java.util.stream.Collectors.joining;

import dev.gatewright.Decision;
import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which decisions a report is on. Some filters choose the work, and the others what became of it. The history of the
 * rules heeds only the first kind, or asking about a gate would hide the days on which it was off.
 */
final class Filter {
    private final List<String> words = new ArrayList<>();
    private Predicate<DecisionRecord> work = any -> true;
    private Set<Decision> decisions = EnumSet.allOf(Decision.class);
    private @Nullable String gate;
    private @Nullable String code;
    private @Nullable String person;

    void onWork(String inWords, Predicate<DecisionRecord> test) {
        words.add(inWords);
        work = work.and(test);
    }

    void decided(Set<Decision> any) {
        words.add(any.stream().sorted().map(Decision::id).collect(joining(" or ")));
        decisions = Set.copyOf(any);
    }

    void gate(String id) {
        words.add("gate " + id);
        gate = id;
    }

    void code(String wanted) {
        words.add("finding " + wanted);
        code = wanted;
    }

    void by(String name) {
        words.add("waived or approved by " + name);
        person = name;
    }

    Filter copy() {
        Filter copy = new Filter();
        copy.words.addAll(words);
        copy.work = work;
        copy.decisions = decisions;
        copy.gate = gate;
        copy.code = code;
        copy.person = person;
        return copy;
    }

    List<String> inWords() {
        return List.copyOf(words);
    }

    boolean admitsWork(DecisionRecord record) {
        return work.test(record);
    }

    boolean admitsOutcome(Decision decision, List<RecordedFinding> findings, List<SignOff> signOffs) {
        return decisions.contains(decision)
                && (!narrowsFindings() || !findings.isEmpty())
                && (person == null || !signOffs.isEmpty());
    }

    boolean narrowsFindings() {
        return gate != null || code != null;
    }

    List<RecordedFinding> admitted(List<RecordedFinding> findings) {
        return findings.stream()
                .filter(finding -> gate == null || gate.equals(finding.gate()))
                .filter(finding -> code == null || code.equals(finding.code()))
                .toList();
    }

    List<SignOff> signOffsOf(DecisionRecord record, List<RecordedFinding> findings) {
        return SignOff.allIn(record).stream()
                .filter(signOff -> person == null || person.equalsIgnoreCase(signOff.by()))
                .filter(signOff -> !narrowsFindings() || !signOff.isWaiver() || signOff.coversAny(findings))
                .toList();
    }

    /** A mistyped gate would read as one that never found anything. */
    void requireGateAmong(Set<String> known) {
        if (gate != null && !known.isEmpty() && !known.contains(gate)) {
            throw new InputException(
                    "", "no record has the gate " + Spelling.quote(gate), Spelling.suggest(gate, known));
        }
    }

    /** A code that was never given may be real, so only a near miss is worth a word. */
    Optional<String> slipAmong(Set<String> codes) {
        return code == null || codes.contains(code) ? Optional.empty() : Spelling.nearest(code, codes);
    }
}
