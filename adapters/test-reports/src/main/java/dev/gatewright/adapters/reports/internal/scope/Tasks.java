package dev.gatewright.adapters.reports.internal.scope;

import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.text.PathText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Commands that evidently run tests, though which ones is unknown. */
final class Tasks {
    private static final Set<String> RUNNERS =
            Set.of("mocha", "ava", "jasmine", "rspec", "phpunit", "pest", "ctest", "bats", "nose2", "nosetests", "nox");
    private static final Set<String> TASK_RUNNERS = Set.of(
            "make",
            "gmake",
            "just",
            "task",
            "mise",
            "npm",
            "pnpm",
            "yarn",
            "bun",
            "deno",
            "turbo",
            "nx",
            "rake",
            "rails",
            "dotnet",
            "swift",
            "mix",
            "sbt",
            "bazel",
            "dart",
            "flutter",
            "composer",
            "hatch",
            "playwright",
            "cargo");
    private static final Set<String> VALUED = Set.of("-C", "-f", "-j", "-w", "-F", "--filter", "--workspace");
    private static final Pattern TEST_TASK =
            Pattern.compile("(?:(?:unit|integration|e2e|run)[-_:]?)?(?:next|t)ests?(?:[-_:].*)?");
    private static final Pattern TEST_SCRIPT = Pattern.compile("(?:run[-_]?)?tests?\\.(?:sh|bash)");

    private Tasks() {}

    static Optional<Selection> recognise(Command command) {
        String program = command.program();
        boolean tests = RUNNERS.contains(program)
                || TEST_SCRIPT.matcher(program).matches()
                || (TASK_RUNNERS.contains(program)
                        && TEST_TASK.matcher(task(command.arguments())).matches());
        if (!tests
                || !Collections.disjoint(command.arguments(), List.of("--help", "--version", "--dry-run", "--list"))) {
            return Optional.empty();
        }
        List<String> words = new ArrayList<>(command.words());
        words.set(0, TEST_SCRIPT.matcher(program).matches() ? PathText.fold(words.get(0)) : program);
        return Optional.of(Selection.opaque(Command.line(words), command.folder()));
    }

    private static String task(List<String> arguments) {
        String before = "";
        for (String word : arguments) {
            boolean value = VALUED.contains(before) && !TEST_TASK.matcher(word).matches();
            if (!value && !word.startsWith("-") && !word.contains("=") && !word.equals("run")) {
                return word;
            }
            before = word;
        }
        return "";
    }
}
