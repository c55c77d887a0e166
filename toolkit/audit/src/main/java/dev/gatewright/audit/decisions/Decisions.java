package dev.gatewright.audit.decisions;

import dev.gatewright.Decision;
import dev.gatewright.audit.internal.RecordFiles;
import dev.gatewright.audit.records.Label;
import dev.gatewright.rules.Texts;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/**
 * A question about the decisions in a folder. Each filter narrows it further. Records are read one at a time and their
 * digests checked, but no rule is compiled or run. Not thread-safe.
 *
 * <pre>{@code
 * DecisionReport report = Decisions.in(folder).label(new Label("pr", "7")).gate("shadowing").read();
 * DecisionsFormat.HTML.write(report, View.PLAIN, out);
 * }</pre>
 */
public final class Decisions {
    private final RecordFiles records;
    private final Filter filter = new Filter();

    private Decisions(RecordFiles records) {
        this.records = records;
    }

    /**
     * The records in a folder and its subfolders, or one record.
     *
     * @throws dev.gatewright.errors.InputException if there are none
     */
    public static Decisions in(Path records) {
        return new Decisions(RecordFiles.in(records));
    }

    /** Those recorded at this time or later. */
    public Decisions since(Instant start) {
        filter.onWork("since " + Times.exact(start), record -> !record.time().isBefore(start));
        return this;
    }

    /** Those recorded before this time. */
    public Decisions before(Instant end) {
        filter.onWork("before " + Times.exact(end), record -> record.time().isBefore(end));
        return this;
    }

    /** Those with this label. */
    public Decisions label(Label label) {
        filter.onWork(
                "label " + label, record -> label.value().equals(record.labels().get(label.name())));
        return this;
    }

    /** Those at a commit whose id starts so. */
    public Decisions commit(String start) {
        String digits = Texts.lower(start);
        filter.onWork(
                "commit " + start,
                record -> record.commit()
                        .filter(id -> Texts.lower(id).startsWith(digits))
                        .isPresent());
        return this;
    }

    /** Those on the unit of work of this name. */
    public Decisions unit(String name) {
        filter.onWork("unit " + name, record -> record.unit().equals(Optional.of(name)));
        return this;
    }

    /** Those that were one of these. */
    public Decisions decided(Set<Decision> any) {
        filter.decided(any);
        return this;
    }

    /** Those in which this gate found something. Only its findings and their waivers are then counted. */
    public Decisions gate(String id) {
        filter.gate(id);
        return this;
    }

    /** As {@link #gate}, for one finding's code. */
    public Decisions code(String code) {
        filter.code(code);
        return this;
    }

    /** Those that hold a waiver or approval by this person, in any letter case. Only theirs are then listed. */
    public Decisions by(String person) {
        filter.by(person);
        return this;
    }

    /** How many files there are to read. */
    public int size() {
        return records.files().size();
    }

    /**
     * A record that cannot be read is among the report's problems, and does not stop the others.
     *
     * @throws dev.gatewright.errors.InputException if no record knows the gate that was asked for
     */
    public DecisionReport read() {
        return read(() -> {});
    }

    /** As {@link #read()}, calling {@code afterEach} after each file. */
    public DecisionReport read(Runnable afterEach) {
        DecisionReport report = new DecisionReport(filter.copy(), records.passedOver());
        for (Path file : records.files()) {
            report.add(file);
            afterEach.run();
        }
        report.finish();
        return report;
    }
}
