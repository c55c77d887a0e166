package dev.gatewright.cli.inputs;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Purpose;
import dev.gatewright.text.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads {@code --purpose}. */
public final class PurposeName {
    private PurposeName() {}

    public static Purpose of(String typed) {
        for (Purpose known : Purpose.values()) {
            if (Spelling.squash(known.name()).equals(Spelling.squash(typed))) {
                return known;
            }
        }
        List<String> names = Arrays.stream(Purpose.values())
                .map(known -> known.name().toLowerCase(Locale.ROOT))
                .toList();
        throw new InputException(
                "--purpose", "there is no purpose " + Spelling.quote(typed), Spelling.suggest(typed, names));
    }
}
