package dev.gatewright.server;

import dev.gatewright.errors.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.util.Fields;

/** The parameters of a request. */
record Query(Fields fields) {
    Optional<String> one(String name) {
        List<String> values = fields.getValuesOrEmpty(name);
        if (values.size() > 1) {
            throw new InputException("query", "`" + name + "` is given twice", "ask once for each " + name);
        }
        return values.stream().findFirst();
    }

    /** Given again and again, or with commas. */
    List<String> all(String name) {
        return fields.getValuesOrEmpty(name).stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .toList();
    }
}
