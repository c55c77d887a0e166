package dev.gatewright.audit.decisions;

import dev.gatewright.Decision;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Decisions counted in equal steps of time, of a round length that gives at most {@value #MAX_STEPS}. */
final class Timeline {
    private static final int MAX_STEPS = 64;
    /** So that a week starts on a Monday. */
    private static final Instant ORIGIN = Instant.parse("1970-01-05T00:00:00Z");

    record Length(String name, Duration duration) {}

    private static final List<Length> LENGTHS = List.of(
            new Length("second", Duration.ofSeconds(1)),
            new Length("10 seconds", Duration.ofSeconds(10)),
            new Length("minute", Duration.ofMinutes(1)),
            new Length("5 minutes", Duration.ofMinutes(5)),
            new Length("15 minutes", Duration.ofMinutes(15)),
            new Length("hour", Duration.ofHours(1)),
            new Length("6 hours", Duration.ofHours(6)),
            new Length("day", Duration.ofDays(1)),
            new Length("week", Duration.ofDays(7)));

    /** {@code rules} are the sets that were in force in it. */
    record Step(Instant start, Map<Decision, Integer> counts, Set<RuleSet> rules) {
        int count(Decision decision) {
            return counts.getOrDefault(decision, 0);
        }

        int total() {
            return counts.values().stream().mapToInt(Integer::intValue).sum();
        }
    }

    private final Length length;
    private final List<Step> steps = new ArrayList<>();

    /** It spans all the work, and counts the chosen decisions among it. Both come oldest first. */
    Timeline(List<Entry> work, List<Entry> chosen) {
        if (work.isEmpty()) {
            length = LENGTHS.get(0);
            return;
        }
        Instant first = work.get(0).time();
        Instant last = work.get(work.size() - 1).time();
        length = lengthFor(Duration.between(first, last));
        long start = stepOf(first);
        for (long step = start; step <= stepOf(last); step++) {
            steps.add(new Step(
                    ORIGIN.plus(length.duration().multipliedBy(step)), new EnumMap<>(Decision.class), new HashSet<>()));
        }
        work.forEach(
                entry -> steps.get((int) (stepOf(entry.time()) - start)).rules().add(entry.rules()));
        chosen.forEach(entry ->
                steps.get((int) (stepOf(entry.time()) - start)).counts().merge(entry.decision(), 1, Integer::sum));
    }

    Length length() {
        return length;
    }

    List<Step> steps() {
        return steps;
    }

    /** A step's start, as exactly as its length calls for. */
    String label(Step step) {
        if (length.duration().toDays() > 0) {
            return Times.day(step.start());
        }
        String minute = Times.minute(step.start());
        return length.duration().toMinutes() > 0
                ? minute
                : String.format(
                        Locale.ROOT,
                        "%s:%02d",
                        minute,
                        Math.floorMod(step.start().getEpochSecond(), 60));
    }

    private static Length lengthFor(Duration span) {
        return LENGTHS.stream()
                .filter(length -> span.dividedBy(length.duration()) < MAX_STEPS - 1)
                .findFirst()
                .orElseGet(() -> {
                    long weeks = span.toDays() / (7 * (MAX_STEPS - 1)) + 1;
                    return new Length(weeks + " weeks", Duration.ofDays(7 * weeks));
                });
    }

    private long stepOf(Instant time) {
        return Math.floorDiv(
                time.getEpochSecond() - ORIGIN.getEpochSecond(),
                length.duration().toSeconds());
    }
}
