package dev.gatewright.cli.project;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Spelling;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A length of time as an option's value. */
public final class Durations {
    private Durations() {}

    /** A number with no unit is of seconds. */
    public static Duration parse(String option, String text) {
        Matcher time = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,3})?)(ms|s|m|h)?").matcher(text);
        long millis = 0;
        if (time.matches()) {
            long unit = switch (Objects.requireNonNullElse(time.group(2), "s")) {
                case "ms" -> 1;
                case "s" -> 1_000;
                case "m" -> 60_000;
                default -> 3_600_000;
            };
            millis = new BigDecimal(time.group(1))
                    .multiply(BigDecimal.valueOf(unit))
                    .longValue();
        }
        if (millis == 0) {
            throw new InputException(
                    option, Spelling.quote(text) + " is not a time above zero", "write one such as 500ms, 30s or 2m");
        }
        return Duration.ofMillis(millis);
    }
}
