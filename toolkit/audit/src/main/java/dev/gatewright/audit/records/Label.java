package dev.gatewright.audit.records;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Spelling;
import java.util.regex.Pattern;

/** A name and a value by which decisions can be found again, such as {@code pr=7}. No rule sees it. */
public record Label(String name, String value) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_./-]*");

    /** Refuses a name with anything but letters, digits and {@code _./-}. The value may be empty. */
    public Label {
        if (!NAME.matcher(name).matches()) {
            throw new InputException(
                    "", Spelling.quote(name) + " cannot name a label", "use letters, digits and `_./-`, as in pr=7");
        }
    }

    /**
     * From {@code NAME=VALUE}.
     *
     * @throws InputException if it is not of that form
     */
    public static Label parse(String text) {
        int equals = text.indexOf('=');
        if (equals <= 0) {
            throw new InputException(
                    "",
                    "the label " + Spelling.quote(text) + " is not a name and a value",
                    "write NAME=VALUE, as in pr=7");
        }
        return new Label(
                text.substring(0, equals).strip(), text.substring(equals + 1).strip());
    }

    @Override
    public String toString() {
        return name + "=" + value;
    }
}
