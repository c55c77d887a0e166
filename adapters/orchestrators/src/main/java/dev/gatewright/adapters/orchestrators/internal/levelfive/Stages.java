package dev.gatewright.adapters.orchestrators.internal.levelfive;

import static java.util.Comparator.comparing;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The stages of a run in the workflow's order, which differs between versions. */
final class Stages {
    static final String HISTORY = "execution-history.json";
    private static final Pattern STARTED = Pattern.compile("\\[[^\\]]*+] (\\S++) stage started");

    private final List<String> names;

    Stages(Folder run) {
        names = run.file(HISTORY)
                .map(Stages::inHistory)
                .or(() -> run.file("events.log").map(Stages::inLog))
                .orElse(Stream.empty())
                .distinct()
                .toList();
    }

    /** The place of the stage that ends {@code <stem>-<stage>}, or -1. Both parts can hold hyphens. */
    int place(String stemAndStage) {
        return names.stream()
                .filter(name -> stemAndStage.endsWith("-" + name))
                .max(comparing(String::length))
                .map(names::indexOf)
                .orElse(-1);
    }

    private static Stream<String> inHistory(Input history) {
        return Documents.json(history.name(), history.reader()).items().stream()
                .filter(entry -> Records.word(entry.get("event")).equals("stage-started"))
                .map(entry -> Records.name(entry.get("stage")));
    }

    private static Stream<String> inLog(Input log) {
        return log.text()
                .lines()
                .map(STARTED::matcher)
                .filter(Matcher::lookingAt)
                .map(line -> line.group(1));
    }
}
