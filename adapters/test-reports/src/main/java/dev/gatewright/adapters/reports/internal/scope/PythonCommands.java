package dev.gatewright.adapters.reports.internal.scope;

import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.shell.Folder;
import dev.gatewright.adapters.reports.internal.shell.Script;
import dev.gatewright.adapters.reports.internal.shell.Wrappers;
import dev.gatewright.adapters.reports.internal.summaries.Runner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The command lines of Python's test runners. Each method gives null for a command that is not about tests. */
final class PythonCommands {
    private static final String PYTEST_VALUED = """
            -k -m -c -p -o -W -r -n --tb --maxfail --durations --durations-min --rootdir --confcutdir --basetemp
            --config-file --override-ini --ignore --ignore-glob --deselect --color --capture --show-capture --assert
            --import-mode --junitxml --junit-xml --html --log-level --log-cli-level --log-file --log-format --verbosity
            --numprocesses --dist --timeout --reruns --reruns-delay --count --cov --cov-report --cov-config
            --cov-fail-under --ds --asyncio-mode --randomly-seed --pythonwarnings --splits --group --doctest-glob""";
    private static final String DJANGO_VALUED = """
            -k -v -p -t --verbosity --settings --pythonpath --parallel --tag --exclude-tag --pattern --shuffle
            --top-level-directory --testrunner --start-at --start-after --selenium --durations --bisect --pair""";
    private static final String HELP = "-h --help --version";

    private PythonCommands() {}

    static Selection pytest(Command command) {
        String added = command.environment().getOrDefault("PYTEST_ADDOPTS", "");
        List<String> words = new ArrayList<>();
        Script.read("pytest " + added, command.folder(), Wrappers.of(Map.of()))
                .forEach(options -> words.addAll(options.arguments()));
        words.addAll(command.arguments());
        return pytest(words, command.folder());
    }

    private static Selection pytest(List<String> words, Folder folder) {
        Arguments arguments = new Arguments(words, Arguments.Style.CLUSTERED, PYTEST_VALUED);
        List<String> targets = new ArrayList<>();
        for (String operand : arguments.operands()) {
            String path = operand.split("::", 2)[0];
            targets.add(folder.resolve(path) + operand.substring(path.length()));
        }
        String expression = arguments.last("-k").orElse("").strip().replaceAll("\\s+", " ");
        List<String> keywords = expression.isEmpty() ? List.of() : List.of(expression.split(" or "));
        boolean plain = keywords.stream().allMatch(keyword -> keyword.matches("[^ ()]+"));
        return Selection.of(
                Runner.PYTEST,
                !arguments.has(HELP + " -V --co --collect-only --collectonly --fixtures --fixtures-per-test --markers"
                        + " --setup-plan --setup-only --cache-show"),
                arguments.exclusions(
                        "-m --ignore --ignore-glob --deselect --lf|--last-failed --sw|--stepwise --group --testmon"),
                Filter.places(targets, folder),
                plain ? new Filter(Filter.Kind.KEYWORDS, "keyword", keywords) : Filter.exact("keyword", expression));
    }

    static Selection unittest(Command command) {
        Arguments arguments = new Arguments(
                command.arguments(),
                Arguments.Style.CLUSTERED,
                "-k -s -p -t --start-directory --pattern --top-level-directory --durations");
        Folder folder = command.folder();
        List<String> operands = arguments.operands();
        List<Filter> exclusions = new ArrayList<>(arguments.exclusions("--pattern|-p"));
        List<String> targets =
                operands.stream().map(label -> module(label, folder)).toList();
        if (operands.indexOf("discover") == 0) {
            String start = arguments.last("-s --start-directory").orElse(operands.size() > 1 ? operands.get(1) : ".");
            targets = List.of(folder.resolve(start));
            operands.stream().skip(2).limit(1).forEach(pattern -> exclusions.add(Filter.exact("pattern", pattern)));
        }
        exclusions.remove(Filter.exact("pattern", "test*.py"));
        return Selection.of(
                Runner.UNITTEST, !arguments.has(HELP), exclusions, Filter.places(targets, folder), keywords(arguments));
    }

    static @Nullable Selection django(Command command) {
        List<String> words = command.arguments();
        boolean ownSuite = command.program().equals("runtests.py");
        if (!ownSuite && words.indexOf("test") != 0) {
            return null;
        }
        Arguments arguments =
                new Arguments(words.subList(ownSuite ? 0 : 1, words.size()), Arguments.Style.CLUSTERED, DJANGO_VALUED);
        Folder here = command.folder();
        Folder home =
                command.program().endsWith(".py") ? here.enter(command.words().get(0) + "/..") : here;
        List<String> targets = new ArrayList<>();
        for (String label : arguments.operands()) {
            // A label is a module beside the script, or a path to one.
            String fromHere = module(label, here);
            targets.add(Places.holds(home.path(), fromHere) ? fromHere : module(label, home));
        }
        return Selection.of(
                Runner.DJANGO,
                !arguments.has(HELP),
                arguments.exclusions("--tag --exclude-tag --pattern|-p --start-at --start-after"),
                Filter.places(targets, home),
                keywords(arguments));
    }

    static @Nullable Selection sympy(Command command) {
        String script = command.folder().resolve(command.words().get(0));
        if (!("/" + script).endsWith("/bin/" + command.program()) || script.matches("(/usr)?/bin/test")) {
            return null;
        }
        List<String> words = command.arguments();
        // Its -k takes every word up to the next option.
        int from = words.indexOf("-k") + 1;
        List<String> names = from == 0
                ? List.of()
                : words.stream()
                        .skip(from)
                        .takeWhile(word -> !word.startsWith("-"))
                        .toList();
        List<String> others = new ArrayList<>(words);
        others.subList(from, from + names.size()).clear();
        Arguments arguments =
                new Arguments(others, Arguments.Style.CLUSTERED, "-t --types --seed --timeout --split --rerun --tb");
        Folder home = command.folder().enter(command.words().get(0) + "/../..");
        return Selection.of(
                Runner.SYMPY,
                !arguments.has(HELP),
                arguments.exclusions("--split"),
                Filter.exact("script", command.program()),
                NodeCommands.paths(arguments.operands(), home),
                NodeCommands.fragments(arguments.operands()),
                new Filter(Filter.Kind.NAMES, "name", names));
    }

    /** What follows {@code --} is read as pytest's arguments, which is where projects pass it. */
    static Selection tox(Command command) {
        List<String> words = command.arguments();
        int split = words.contains("--") ? words.indexOf("--") : words.size();
        Arguments own = new Arguments(words.subList(0, split), Arguments.Style.CLUSTERED, "-e -c -f -m --workdir");
        Selection passed = pytest(words.subList(Math.min(split + 1, words.size()), words.size()), command.folder());
        List<Filter> filters = new ArrayList<>(passed.filters());
        filters.set(0, Filter.exact("runner", "tox"));
        filters.add(new Filter(Filter.Kind.EXACT, "environment", own.items("-e")));
        filters.addAll(own.exclusions("-f -m"));
        boolean lists = own.has(HELP + " -l -a --listenvs --showconfig --notest")
                || !Collections.disjoint(own.operands(), List.of("list", "l", "config", "c", "devenv"));
        return new Selection(null, filters, passed.executes() && !lists);
    }

    private static Filter keywords(Arguments arguments) {
        return new Filter(Filter.Kind.KEYWORDS, "keyword", arguments.values("-k"));
    }

    /** One spelling for {@code tests/test_a.py} and {@code tests.test_a}. */
    private static String module(String label, Folder folder) {
        boolean path = label.contains("/") || label.contains("\\") || label.endsWith(".py") || label.startsWith(".");
        return folder.resolve(path ? label.replaceFirst("\\.py$", "") : label.replace('.', '/'));
    }
}
