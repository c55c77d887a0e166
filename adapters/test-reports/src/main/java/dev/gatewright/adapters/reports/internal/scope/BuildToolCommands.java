package dev.gatewright.adapters.reports.internal.scope;

import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.shell.Folder;
import dev.gatewright.adapters.reports.internal.summaries.Runner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command lines of Cargo, Maven and Gradle. Each method gives null for a command that is not about tests. */
final class BuildToolCommands {
    private static final String CARGO_VALUED = """
            -p -F -j -Z --package --exclude --features --test --bin --example --bench --jobs --target --target-dir
            --profile --manifest-path --color --message-format --config --skip --test-threads --format""";
    private static final String MAVEN_VALUED = """
            -pl --projects -f --file -P --activate-profiles -s --settings -gs -T --threads -rf --resume-from -l
            --log-file""";
    private static final Set<String> UNIT_TEST_PHASES = Set.of("test", "package", "surefire:test");
    private static final Set<String> LATER_PHASES = Set.of("integration-test", "verify", "install", "deploy");
    private static final Pattern GRADLE_TEST_TASK =
            Pattern.compile("check|build|test|test[A-Z]\\w*Test|(?!compile|clean|assemble)\\w+Tests?");

    private BuildToolCommands() {}

    static @Nullable Selection cargo(Command command) {
        Arguments arguments = new Arguments(command.arguments(), Arguments.Style.CLUSTERED, CARGO_VALUED);
        List<String> names = new ArrayList<>(arguments.operands());
        names.removeIf(toolchain -> toolchain.startsWith("+"));
        if (names.isEmpty() || !names.remove(0).matches("t|test")) {
            return null;
        }
        List<String> targets = given(arguments, "--lib --doc --bins --tests --examples --benches --all-targets");
        for (String kind : List.of("--test", "--bin", "--example", "--bench")) {
            arguments.values(kind).forEach(target -> targets.add(kind + " " + target));
        }
        List<String> extras = given(arguments, "--all-features --ignored --include-ignored --workspace --all");
        extras.replaceAll(option -> option.equals("--all") ? "--workspace" : option);
        extras.addAll(arguments.items("-F --features"));
        Folder folder = command.folder()
                .enter(arguments
                        .last("--manifest-path")
                        .map(file -> file + "/..")
                        .orElse("."));
        return Selection.of(
                Runner.CARGO,
                !arguments.has("-h --help --no-run --list"),
                arguments.exclusions("--skip --exclude --exact --ignored --no-default-features"),
                Filter.places(List.of(), folder),
                new Filter(Filter.Kind.EXACT, "package", arguments.values("-p --package")),
                new Filter(Filter.Kind.EXACT, "target", targets),
                new Filter(Filter.Kind.NAMES, "name", names),
                new Filter(Filter.Kind.EXTRAS, "with", extras));
    }

    static @Nullable Selection maven(Command command) {
        List<String> words = new ArrayList<>();
        Iterator<String> given = command.arguments().iterator();
        while (given.hasNext()) {
            String word = given.next();
            words.add(
                    word.matches("-D|--define") && given.hasNext()
                            ? "-D" + given.next()
                            : word.replaceFirst("^-P(?=.)", "-P="));
        }
        Arguments arguments = new Arguments(words, Arguments.Style.WHOLE, MAVEN_VALUED);
        boolean integration = !Collections.disjoint(arguments.operands(), LATER_PHASES);
        if (!integration && Collections.disjoint(arguments.operands(), UNIT_TEST_PHASES)) {
            return null;
        }
        Folder folder = command.folder()
                .enter(arguments.last("-f --file").orElse(".").replaceFirst("(?<![^/])[^/]*\\.xml$", "."));
        List<String> modules = arguments.items("-pl --projects");
        List<Filter> exclusions = new ArrayList<>(arguments.exclusions(
                "-Dgroups -DexcludedGroups -Dit.test -DskipITs --resume-from|-rf --non-recursive|-N"));
        if (!integration) {
            exclusions.add(Filter.exact("without", "integration-tests"));
        }
        if (!modules.isEmpty() && !arguments.has("-am --also-make")) {
            exclusions.add(Filter.exact("without", "upstream-modules"));
        }
        String skips = "-DskipTests -Dmaven.test.skip";
        return Selection.of(
                Runner.MAVEN,
                !arguments.has("-h --help -v --version")
                        && (!arguments.has(skips) || arguments.values(skips).contains("false")),
                exclusions,
                Filter.places(modules.stream().map(folder::resolve).toList(), folder),
                classes(arguments.items("-Dtest")),
                new Filter(Filter.Kind.EXTRAS, "profiles", arguments.items("-P --activate-profiles")));
    }

    static @Nullable Selection gradle(Command command) {
        Arguments arguments = new Arguments(
                command.arguments(),
                Arguments.Style.WHOLE,
                "--tests -x --exclude-task -p --project-dir --console --max-workers --warning-mode --task");
        Folder folder =
                command.folder().enter(arguments.last("-p --project-dir").orElse("."));
        List<String> projects = new ArrayList<>();
        List<String> tasks = new ArrayList<>();
        for (String operand : arguments.operands()) {
            String task = operand.substring(operand.lastIndexOf(':') + 1);
            if (GRADLE_TEST_TASK.matcher(task).matches()) {
                projects.add(folder.resolve("./" + operand.replace(':', '/') + "/.."));
                tasks.add(task.matches("check|build") ? "test" : task);
            }
        }
        if (tasks.isEmpty()) {
            return null;
        }
        return Selection.of(
                Runner.GRADLE,
                !arguments.has("-h --help -m --dry-run")
                        && !arguments.values("-x --exclude-task").containsAll(tasks),
                arguments.exclusions("--exclude-task|-x"),
                Filter.places(projects, folder),
                new Filter(Filter.Kind.EXACT, "task", tasks),
                classes(arguments.values("--tests")));
    }

    /** {@code shop.CartTest#total} and {@code shop.CartTest.total} lie within {@code shop.CartTest}. */
    private static Filter classes(List<String> patterns) {
        if (patterns.stream().anyMatch(pattern -> pattern.startsWith("!"))) {
            return Filter.exact("test", String.join(",", patterns));
        }
        List<String> places = patterns.stream()
                .map(pattern -> pattern.replaceFirst("\\.(java|\\*)$", "")
                        .replaceFirst("#|\\.(?=[a-z][^.]*$)(?<=[A-Z]\\w{0,200}\\.)", "::"))
                .toList();
        return new Filter(Filter.Kind.PLACES, "test", places);
    }

    private static List<String> given(Arguments arguments, String flags) {
        return Stream.of(flags.split(" ")).filter(arguments::has).collect(Collectors.toCollection(ArrayList::new));
    }
}
