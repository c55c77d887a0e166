package dev.gatewright.hooks;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import java.nio.file.Path;
import java.util.List;

/**
 * What one stop of a session leaves for the next.
 *
 * @param held whether it was blocked
 * @param blocks the evidence at each of the latest blocks in a row
 * @param told the causes of the standing findings that the person has heard of
 * @param tasks the background tasks that were running
 */
record Memory(
        boolean held,
        @JsonSetter(nulls = Nulls.FAIL) List<String> blocks,
        @JsonSetter(nulls = Nulls.FAIL) List<String> told,
        @JsonSetter(nulls = Nulls.FAIL) List<String> tasks) {
    static final Memory NONE = new Memory(false, List.of(), List.of(), List.of());

    static Memory read(Path file) {
        try {
            return JsonText.read(file.toString(), Input.of(file).text(), Memory.class);
        } catch (InputException damaged) {
            Problem problem = damaged.problems().get(0);
            throw new InputException(new Problem(problem.place(), problem.problem(), "delete this file"), damaged);
        }
    }

    /**
     * The count of blocks starts again after a release, unless another hook kept the turn going. Two hooks could otherwise
     * block in turn for ever.
     */
    Memory asOf(Payload stop) {
        return held || stop.isContinued() ? this : new Memory(false, List.of(), told, tasks);
    }

    String toJson() {
        return JsonText.line(this);
    }
}
