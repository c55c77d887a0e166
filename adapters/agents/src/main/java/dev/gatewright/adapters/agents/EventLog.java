package dev.gatewright.adapters.agents;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The events of a session's files, put in one order. The first file is the main agent's. */
final class EventLog {
    /** A position is a record of the first file, and then a count of what the other files tell after it. */
    private static final int BITS_BETWEEN_RECORDS = 24;

    /** {@code record} is 0 outside the first file. */
    private record Entry(long record, Instant time, String place, Event event) {}

    private final List<Entry> entries = new ArrayList<>();
    private int files;
    private long records;
    private String place = "";
    private String recorded = "";
    private boolean parsed = true;
    private boolean firstOfFile;
    /** Whether the present record says an earlier time than the one before it. */
    private boolean raised;

    private Instant time = Instant.EPOCH;

    void nextFile(String name) {
        files++;
        place = name + ":1";
        firstOfFile = true;
    }

    void nextRecord(String where, String when) {
        place = where;
        records++;
        if (!when.isEmpty()) {
            recorded = when;
            parsed = false;
        }
    }

    String place() {
        return place;
    }

    /** That of the present record. Within a file it never runs backwards, so the file keeps its order. */
    Instant time() {
        if (!parsed) {
            Instant read = instant(recorded);
            raised = !firstOfFile && read.isBefore(time);
            time = raised ? time : read;
            firstOfFile = false;
            parsed = true;
        }
        return time;
    }

    /** When something began that the present record ends. */
    Instant timeOf(String start) {
        Instant now = time();
        if (start.isEmpty() || raised) {
            return now;
        }
        Instant then = instant(start);
        return then.isAfter(now) || then.equals(Instant.EPOCH) ? now : then;
    }

    /** For a fact. Where a host records no time, the records are counted from the epoch, which keeps their order. */
    Instant orCount(Instant known) {
        return known.equals(Instant.EPOCH) ? Instant.EPOCH.plusMillis(records) : known;
    }

    void add(Event event) {
        add(event, time());
    }

    void add(Event event, Instant at) {
        entries.add(new Entry(files > 1 ? 0 : records, at, place, event));
    }

    /** Takes back the latest event that equals this one. */
    void remove(Event event) {
        for (int at = entries.size() - 1; at >= 0; at--) {
            if (entries.get(at).event().equals(event)) {
                entries.remove(at);
                return;
            }
        }
    }

    List<Event.Placed> inOrder() {
        List<Entry> sorted = new ArrayList<>(entries);
        sorted.sort(Comparator.comparing(Entry::time));
        List<Event.Placed> events = new ArrayList<>();
        long latest = 0;
        for (Entry entry : sorted) {
            long position = entry.record() == 0 ? latest + 1 : entry.record() << BITS_BETWEEN_RECORDS;
            // A command stands at its start, though a later record tells of it.
            if (entry.record() == 0
                    || !(entry.event() instanceof Event.Given || entry.event() instanceof Event.Edited)) {
                latest = position;
            }
            events.add(new Event.Placed(new Moment.At(position, entry.time(), entry.place()), entry.event()));
        }
        return events;
    }

    /** The epoch if the text is no time. */
    static Instant instant(String text) {
        try {
            return text.isEmpty() ? Instant.EPOCH : OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException unknown) {
            return Instant.EPOCH;
        }
    }
}
