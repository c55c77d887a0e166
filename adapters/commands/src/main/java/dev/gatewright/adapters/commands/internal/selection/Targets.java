package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.internal.runners.Runner;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a runner's operands into filters. These spellings are what a runner's file cannot say. */
final class Targets {
    private static final Pattern MEMBER = Pattern.compile("::|:(?=\\d++(?::\\d++)*+$)|(?=\\[[\\d:,]++]$)");
    private static final Set<String> PAST_UNIT_TESTS = Set.of("integration-test", "verify", "install", "deploy");

    private final Runner runner;
    private final Arguments arguments;
    private final Folder folder;
    private final List<String> targets;

    /** {@code folder} is where the targets are relative to. */
    Targets(Runner runner, Arguments arguments, Folder folder) {
        this.runner = runner;
        this.arguments = arguments;
        this.folder = folder;
        this.targets = new ArrayList<>(arguments.operands());
        targets.addAll(arguments.values(Usage.Purpose.TARGETS));
        if (targets.isEmpty() && !runner.usage().defaultTarget().isEmpty()) {
            targets.add(runner.usage().defaultTarget());
        }
    }

    /** {@code here} is the working folder. */
    List<Filter> filters(Folder here) {
        return switch (runner.usage().targets()) {
            case PATHS -> List.of(places(targets, this::path));
            case PATH_PATTERNS -> pathPatterns();
            case NAMES -> List.of(Filter.places(List.of(), folder), new Filter(Filter.Kind.NAMES, "name", targets));
            case PYTHON_MODULES -> pythonModules(here);
            case GO_PACKAGES -> List.of(places(targets, this::goPackage));
            case MAVEN_GOALS -> mavenModules();
            case GRADLE_TASKS -> gradleTasks();
            case TASKS, TASK, SCRIPT, NONE -> List.of(Filter.places(List.of(), folder));
        };
    }

    private Filter places(List<String> given, UnaryOperator<String> place) {
        return Filter.places(given.stream().map(place).toList(), folder);
    }

    /** A file, perhaps with a test in it: {@code a.py::test}, {@code a_spec.rb:12}. */
    private String path(String operand) {
        String[] parts = MEMBER.split(operand, 2);
        return folder.resolve(parts[0]) + (parts.length > 1 ? "::" + parts[1] : "");
    }

    /** Places if all are written as paths, and otherwise parts of a file's name. */
    private List<Filter> pathPatterns() {
        return targets.stream()
                        .allMatch(pattern -> pattern.equals(".") || (pattern.contains("/") && !pattern.contains("|")))
                ? List.of(places(targets, this::path))
                : List.of(
                        Filter.places(List.of(), folder),
                        new Filter(
                                Filter.Kind.KEYWORDS,
                                "file",
                                targets.stream()
                                        .flatMap(pattern -> Stream.of(pattern.split("\\|")))
                                        .toList()));
    }

    private List<Filter> pythonModules(Folder here) {
        List<Filter> filters = new ArrayList<>();
        if (targets.indexOf("discover") == 0) {
            filters.add(places(targets.stream().skip(1).limit(1).toList(), folder::resolve));
            targets.stream().skip(2).limit(1).forEach(pattern -> filters.add(Filter.exact("pattern", pattern)));
        } else {
            // A label is a module beside the script, or a path to one.
            filters.add(places(
                    targets,
                    label -> Places.holds(folder.path(), module(label, here))
                            ? module(label, here)
                            : module(label, folder)));
        }
        return filters;
    }

    /** One spelling for {@code tests/test_a.py} and {@code tests.test_a}. */
    private static String module(String label, Folder from) {
        boolean path = label.contains("/") || label.contains("\\") || label.endsWith(".py") || label.startsWith(".");
        return from.resolve(path ? label.replaceFirst("\\.py$", "") : label.replace('.', '/'));
    }

    private String goPackage(String pattern) {
        if (pattern.endsWith("...")) {
            return folder.resolve(pattern.substring(0, pattern.length() - "...".length()));
        }
        return pattern.endsWith(".go")
                ? folder.resolve(pattern + "/..") + Places.ALONE + "::" + Places.lastName(pattern)
                : folder.resolve(pattern) + Places.ALONE;
    }

    private List<Filter> mavenModules() {
        List<String> modules = arguments.values(Usage.Purpose.TARGETS).stream()
                .flatMap(list -> Stream.of(list.split(",")))
                .toList();
        List<Filter> filters = new ArrayList<>(List.of(places(modules, folder::resolve)));
        if (runner.kind() != Runner.Kind.TESTS) {
            filters.add(new Filter(
                    Filter.Kind.EXTRAS,
                    "goals",
                    arguments.operands().stream()
                            .filter(goal -> goal.contains(":"))
                            .toList()));
        } else if (Collections.disjoint(arguments.operands(), PAST_UNIT_TESTS)) {
            filters.add(Filter.exact("without", "integration-tests"));
        }
        if (!modules.isEmpty() && !arguments.has("-am") && !arguments.has("--also-make")) {
            filters.add(Filter.exact("without", "upstream-modules"));
        }
        return filters;
    }

    private List<Filter> gradleTasks() {
        Pattern goal = runner.usage().goal();
        List<String> tasks = targets.stream()
                .filter(task -> goal == null || goal.matcher(task).matches())
                .toList();
        List<String> names = tasks.stream()
                .map(task -> task.substring(task.lastIndexOf(':') + 1).replaceFirst("^(check|build)$", "test"))
                .toList();
        return List.of(
                places(tasks, task -> folder.resolve("./" + task.replace(':', '/') + "/..")),
                new Filter(Filter.Kind.EXACT, "task", runner.kind() == Runner.Kind.TESTS ? names : List.of()));
    }
}
