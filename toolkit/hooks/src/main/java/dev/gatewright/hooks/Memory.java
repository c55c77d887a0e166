package dev.gatewright.hooks;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What one stop of a session leaves for the next.
 *
 * @param held whether it was blocked
 * @param blocks the evidence at each block of the latest row
 * @param told the causes of the standing findings that the person has heard of
 * @param tasks the background tasks that were running
 */
record Memory(boolean held, List<String> blocks, List<String> told, List<String> tasks) {
    static final Memory NONE = new Memory(false, List.of(), List.of(), List.of());

    static Memory read(Path file) {
        try {
            Node json = Documents.json(file.toString(), Input.of(file).reader());
            return new Memory(
                    json.get("held").flag(),
                    json.get("blocks").texts(),
                    json.get("told").texts(),
                    json.get("tasks").texts());
        } catch (InputException damaged) {
            Problem problem = damaged.problems().get(0);
            throw new InputException(new Problem(problem.place(), problem.problem(), "delete this file"), damaged);
        }
    }

    /** A row goes on after a release if another hook kept the turn going, or two hooks could take turns for ever. */
    Memory asOf(Payload stop) {
        return held || stop.isContinued() ? this : new Memory(false, List.of(), told, tasks);
    }

    String toJson() {
        return JsonText.line(new TreeMap<>(Map.of("held", held, "blocks", blocks, "told", told, "tasks", tasks)));
    }
}
