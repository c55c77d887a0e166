package dev.gatewright.release.manual;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A command of a {@code console} block, and the output that the page shows for it. */
record Example(String command, String shown) {
    private static final String PROMPT = "$ ";
    private static final String GAP = "…";

    static List<Example> in(String block) {
        if (!block.startsWith(PROMPT)) {
            throw new IllegalArgumentException("a console block starts with `$ `, and this does not: " + block);
        }
        List<Example> examples = new ArrayList<>();
        for (String part : block.substring(PROMPT.length()).split("(?m)^\\$ ", -1)) {
            String[] commandAndOutput = part.split("(?<!\\\\)\n", 2);
            examples.add(new Example(commandAndOutput[0], commandAndOutput[1]));
        }
        return examples;
    }

    /** A gap stands for any text within its line, and a line that is only a gap for any number of lines. */
    boolean matches(String output) {
        String pattern = shown.stripTrailing().lines().map(Example::patternOf).collect(Collectors.joining());
        String lines = output.stripTrailing()
                .lines()
                .map(line -> line.stripTrailing() + "\n")
                .collect(Collectors.joining());
        return lines.matches(pattern);
    }

    private static String patternOf(String line) {
        if (line.strip().equals(GAP)) {
            return "(?s:.*\n)?";
        }
        return Arrays.stream(line.stripTrailing().split(GAP, -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*", "", "\n"));
    }
}
