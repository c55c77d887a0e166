package dev.gatewright.cli.audit;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Spelling;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A time as it is typed: a day, a time of a day, or an age. It is in UTC, as reports are, unless it has an offset. */
final class TimeArgument {
    private static final Pattern AGE = Pattern.compile("(\\d{1,6})([mhdw])");
    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private TimeArgument() {}

    static Instant start(String option, String typed, Instant now) {
        String text = typed.strip();
        Matcher age = AGE.matcher(text);
        if (age.matches()) {
            Duration unit = switch (age.group(2)) {
                case "m" -> Duration.ofMinutes(1);
                case "h" -> Duration.ofHours(1);
                case "d" -> Duration.ofDays(1);
                default -> Duration.ofDays(7);
            };
            return now.minus(unit.multipliedBy(Long.parseLong(age.group(1))));
        }
        try {
            String time = DAY.matcher(text).matches() ? text + "T00:00" : text.replace(' ', 'T');
            return Instant.from(
                    DateTimeFormatter.ISO_DATE_TIME.withZone(ZoneOffset.UTC).parse(time));
        } catch (DateTimeException malformed) {
            throw new InputException(
                    option,
                    Spelling.quote(typed) + " is no time",
                    "write one such as 2026-12-01, 2026-12-01T09:30 or 7d");
        }
    }

    /** A day is taken whole. */
    static Instant end(String option, String typed, Instant now) {
        Instant start = start(option, typed, now);
        return DAY.matcher(typed.strip()).matches() ? start.plus(Duration.ofDays(1)) : start;
    }
}
