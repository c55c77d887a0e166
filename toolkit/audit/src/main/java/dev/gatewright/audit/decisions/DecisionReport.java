package dev.gatewright.audit.decisions;

import dev.gatewright.Decision;
import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.rules.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The answer to a question about {@link Decisions}. A {@link DecisionsFormat} writes all of it. */
public final class DecisionReport {
    private final Filter filter;
    private final int passedOver;
    private final Set<String> digests = new HashSet<>();
    private final Set<String> gatesSeen = new TreeSet<>();
    private final Set<String> codesSeen = new TreeSet<>();
    private final List<Problem> unreadable = new ArrayList<>();
    private final List<Entry> work = new ArrayList<>();
    private final List<Entry> chosen = new ArrayList<>();
    private final FindingCounts findings = new FindingCounts();
    private final SignOffs signOffs = new SignOffs();
    private final RuleHistory history = new RuleHistory();
    private final Map<RuleSet, RuleHistory.InForce> rules = new LinkedHashMap<>();
    private int copies;
    private int excused;

    DecisionReport(Filter filter, int passedOver) {
        this.filter = filter;
        this.passedOver = passedOver;
    }

    /** How many decisions the filters admit. */
    public int size() {
        return chosen.size();
    }

    /** How many of them were this. */
    public int count(Decision decision) {
        return (int)
                chosen.stream().filter(entry -> entry.decision() == decision).count();
    }

    /** Their records, the latest first. Each is read again when the stream comes to it. */
    public Stream<DecisionRecord> records() {
        return latestFirst().map(entry -> DecisionRecord.read(entry.file()));
    }

    /** The records that could not be read and are in no count, and the packs that are missing or were changed. */
    public List<Problem> problems() {
        return Stream.concat(unreadable.stream(), history.problems().stream()).toList();
    }

    void add(Path file) {
        try {
            add(DecisionRecord.read(file));
        } catch (InputException fault) {
            unreadable.add(fault.problems().get(0));
        }
    }

    /** Whatever can fail comes before anything is counted. */
    private void add(DecisionRecord record) {
        if (digests.contains(record.digest())) {
            copies++;
            return;
        }
        List<RecordedFinding> all = RecordedFinding.allIn(record);
        gatesSeen.addAll(record.verdict().get("gates").entries().keySet());
        all.forEach(finding -> {
            gatesSeen.add(finding.gate());
            codesSeen.add(finding.code());
        });
        if (filter.admitsWork(record)) {
            Entry entry = new Entry(record.file(), record.time(), record.decision(), history.rulesOf(record));
            List<RecordedFinding> admitted = filter.admitted(all);
            List<SignOff> signed = filter.signOffsOf(record, admitted);
            work.add(entry);
            if (filter.admitsOutcome(entry.decision(), admitted, signed)) {
                chosen.add(entry);
                findings.add(admitted);
                signOffs.add(entry, signed, admitted);
                if (entry.decision() == Decision.ALLOW && admitted.stream().anyMatch(RecordedFinding::wasExcused)) {
                    excused++;
                }
            }
        }
        digests.add(record.digest());
    }

    void finish() {
        filter.requireGateAmong(gatesSeen);
        work.sort(Comparator.comparing(Entry::time));
        chosen.sort(Comparator.comparing(Entry::time));
        history.over(work).forEach(set -> rules.put(set.rules(), set));
    }

    /** How many decisions there are, how many were chosen and by what, and when they were made. */
    String headline() {
        String all = Texts.count(digests.size(), "decision");
        String counted = filters().isEmpty() ? all : size() + " of " + all + " (" + String.join(", ", filters()) + ")";
        if (chosen.isEmpty()) {
            return counted
                    + filter.slipAmong(codesSeen)
                            .map(code -> "; did you mean `" + code + "`?")
                            .orElse("");
        }
        return counted + ", "
                + Times.span(chosen.get(0).time(), chosen.get(size() - 1).time()) + " UTC";
    }

    /** What lies in the folder and is in no count. */
    List<String> leftOut() {
        return Stream.of(
                        Texts.count(unreadable.size(), "file") + " that could not be read",
                        Texts.count(copies, "record") + " that another file holds too",
                        Texts.count(passedOver, "file") + " of other kinds")
                .filter(part -> !part.startsWith("0 "))
                .toList();
    }

    List<String> filters() {
        return filter.inWords();
    }

    Map<String, Integer> fileCounts() {
        return new TreeMap<>(
                Map.of("read", digests.size(), "unreadable", unreadable.size(), "copies", copies, "other", passedOver));
    }

    /** How many were allowed only because a finding was waived or only warns. */
    int excused() {
        return excused;
    }

    List<FindingCounts.Count> findings() {
        return findings.mostStoppingFirst();
    }

    SignOffs signOffs() {
        return signOffs;
    }

    /** In the order of first use. */
    List<RuleHistory.InForce> rules() {
        return List.copyOf(rules.values());
    }

    Timeline timeline() {
        return new Timeline(work, chosen);
    }

    /** The latest first, each read when it is reached, so that any number can be written. */
    Iterable<Detail> details(int limit) {
        return () -> latestFirst().limit(limit).map(this::detail).iterator();
    }

    private Detail detail(Entry entry) {
        DecisionRecord record = DecisionRecord.read(entry.file());
        int number = Objects.requireNonNull(rules.get(entry.rules())).number();
        return new Detail(record, number, filter.admitted(RecordedFinding.allIn(record)), filter.narrowsFindings());
    }

    private Stream<Entry> latestFirst() {
        return IntStream.rangeClosed(1, size()).mapToObj(back -> chosen.get(size() - back));
    }
}
