package dev.gatewright.facts;

import dev.gatewright.errors.InputException;

/** A fact cannot be made, because of one of its fields. */
public final class InvalidFieldException extends InputException {
    private final String field;

    InvalidFieldException(String field, String problem, String fix) {
        super("", problem, fix);
        this.field = field;
    }

    /** The field's name, by which a reader can find its line. */
    public String field() {
        return field;
    }
}
