package dev.gatewright.adapters.reports.internal.scope;

import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.shell.Folder;
import dev.gatewright.adapters.reports.internal.summaries.Runner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command lines of JavaScript's test runners. */
final class NodeCommands {
    private static final String JEST_VALUED = """
            -t -c -w --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns --config --rootDir
            --maxWorkers --reporters --outputFile --env --testEnvironment --testTimeout --shard --selectProjects
            --changedSince --coverageDirectory --coverageReporters --collectCoverageFrom --seed --testMatch""";
    private static final String VITEST_VALUED = """
            -t -c -r --testNamePattern --config --root --dir --reporter --outputFile --environment --project --shard
            --exclude --pool --mode --bail --retry --testTimeout --maxWorkers --changed""";
    private static final String NODE_VALUED = """
            -r --require --import --loader --env-file --test-name-pattern --test-skip-pattern --test-reporter
            --test-reporter-destination --test-concurrency --test-timeout --test-shard""";

    private NodeCommands() {}

    static Selection jest(Command command) {
        Arguments arguments = new Arguments(command.arguments(), Arguments.Style.CLUSTERED, JEST_VALUED);
        List<String> patterns = new ArrayList<>(arguments.operands());
        patterns.addAll(arguments.values("--testPathPattern --testPathPatterns"));
        return Selection.of(
                Runner.JEST,
                !arguments.has("-h --help -v --version --listTests --showConfig --clearCache --init"),
                arguments.exclusions("--testPathIgnorePatterns --shard --selectProjects --changedSince --onlyChanged|-o"
                        + " --onlyFailures|-f --lastCommit --findRelatedTests --testMatch"),
                paths(patterns, command.folder()),
                fragments(patterns),
                Filter.patterns(arguments.values("-t --testNamePattern")),
                configuration(arguments, command.folder()));
    }

    static Selection vitest(Command command) {
        Arguments arguments = new Arguments(command.arguments(), Arguments.Style.CLUSTERED, VITEST_VALUED);
        List<String> patterns = new ArrayList<>(arguments.operands());
        String verb = patterns.isEmpty() ? "" : patterns.get(0);
        if (verb.matches("run|watch|dev")) {
            patterns.remove(0);
        }
        Folder folder = command.folder().enter(arguments.last("-r --root --dir").orElse("."));
        return Selection.of(
                Runner.VITEST,
                !arguments.has("-h --help -v --version") && !verb.matches("list|init|bench"),
                arguments.exclusions("--project --shard --exclude --changed"),
                paths(patterns, folder),
                fragments(patterns),
                Filter.patterns(arguments.values("-t --testNamePattern")),
                configuration(arguments, command.folder()));
    }

    /** Null unless it starts node's own runner. */
    static @Nullable Selection node(Command command) {
        Arguments arguments = new Arguments(command.arguments(), Arguments.Style.WHOLE, NODE_VALUED);
        if (!arguments.has("--test")) {
            return null;
        }
        return Selection.of(
                Runner.NODE,
                !arguments.has("-h --help -v --version"),
                arguments.exclusions("--test-skip-pattern --test-shard --test-only"),
                Filter.places(
                        arguments.operands().stream()
                                .map(command.folder()::resolve)
                                .toList(),
                        command.folder()),
                Filter.patterns(arguments.values("--test-name-pattern")));
    }

    /** For a runner that matches its operands against paths: the places, if all of them are written as paths. */
    static Filter paths(List<String> patterns, Folder folder) {
        return Filter.places(
                arePaths(patterns) ? patterns.stream().map(folder::resolve).toList() : List.of(), folder);
    }

    /** The counterpart of {@link #paths}: the operands, if some are only parts of a path. */
    static Filter fragments(List<String> patterns) {
        return new Filter(Filter.Kind.KEYWORDS, "file", arePaths(patterns) ? List.of() : patterns);
    }

    private static boolean arePaths(List<String> patterns) {
        return patterns.stream().allMatch(pattern -> pattern.contains("/") || pattern.equals("."));
    }

    /** Another configuration has other tests, which a run with the usual one does not include. */
    private static Filter configuration(Arguments arguments, Folder folder) {
        return Filter.exact(
                "config", arguments.last("-c --config").map(folder::resolve).orElse("(default)"));
    }
}
