package dev.gatewright.adapters.reports.internal.scope;

import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.shell.Folder;
import dev.gatewright.adapters.reports.internal.summaries.Runner;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tests that a command selects: those that meet all its filters.
 *
 * @param runner whose output to expect, or null for a command that may start any
 * @param executes false for a command such as {@code pytest --version}, which starts no test
 */
public record Selection(@Nullable Runner runner, List<Filter> filters, boolean executes) {
    private static final int MAX_PARTS = 64;

    public Selection {
        filters = filters.stream()
                .filter(filter -> filter.kind() == Filter.Kind.EXTRAS
                        || !filter.alternatives().isEmpty())
                .toList();
    }

    /** The runner is a filter too, so that a pass of one never shadows a failure of another. */
    static Selection of(Runner runner, boolean executes, List<Filter> exclusions, Filter... filters) {
        List<Filter> all = new ArrayList<>(List.of(Filter.exact("runner", runner.id())));
        all.addAll(List.of(filters));
        all.addAll(exclusions);
        return new Selection(runner, all, executes);
    }

    /** Everything that a runner has. */
    public static Selection everything(Runner runner) {
        return of(runner, true, List.of());
    }

    /** An unknown command, as one entry. */
    public static Selection opaque(String commandLine, Folder folder) {

        return new Selection(
                null, List.of(new Filter(Filter.Kind.TASK, "command", List.of(folder.prefix() + commandLine))), true);
    }

    /** What a command selects, if it is one that runs tests. */
    public static Optional<Selection> by(Command command) {
        return Optional.ofNullable(
                        switch (command.program()) {
                            case "pytest", "py.test", "pytest-3" -> PythonCommands.pytest(command);
                            case "unittest" -> PythonCommands.unittest(command);
                            case "runtests.py", "manage.py", "django-admin", "django" -> PythonCommands.django(command);
                            case "test", "doctest" -> PythonCommands.sympy(command);
                            case "tox" -> PythonCommands.tox(command);
                            case "go", "gotestsum" -> GoCommands.test(command);
                            case "cargo" -> BuildToolCommands.cargo(command);
                            case "mvn", "mvnw", "mvnd" -> BuildToolCommands.maven(command);
                            case "gradle", "gradlew" -> BuildToolCommands.gradle(command);
                            case "jest", "jest.js" -> NodeCommands.jest(command);
                            case "vitest", "vitest.mjs" -> NodeCommands.vitest(command);
                            case "node", "tsx" -> NodeCommands.node(command);
                            default -> null;
                        })
                .or(() -> Tasks.recognise(command));
    }

    /** The entries for a {@code suite_run}. */
    public List<String> scope() {
        return filters.stream()
                .flatMap(filter -> filter.entries().stream())
                .distinct()
                .toList();
    }

    /** Whether every test that this selects is selected by the other. */
    public boolean isWithin(Selection other) {
        return other.filters.stream().allMatch(wide -> filters.stream().anyMatch(own -> own.implies(wide)));
    }

    /** Whether the two have a language and some folder, file or test in common, whatever else narrows them. */
    public boolean meets(Selection other) {
        boolean python = runner != null && other.runner != null && runner.isPython() && other.runner.isPython();
        return (python || runner == other.runner)
                && modules()
                        .anyMatch(own -> other.modules()
                                .anyMatch(theirs -> Places.holds(own, theirs) || Places.holds(theirs, own)));
    }

    /** Selections with one alternative in each filter, whose union is this one. */
    public List<Selection> parts() {
        List<List<Filter>> parts = List.of(new ArrayList<>());
        for (Filter filter : filters) {
            if (parts.size() * filter.alternatives().size() > MAX_PARTS) {
                return List.of(this);
            }
            List<Filter> choices = filter.parts();
            if (choices.size() == 1) {
                parts.forEach(part -> part.addAll(choices));
            } else {
                parts = parts.stream()
                        .flatMap(part -> choices.stream().map(choice -> with(part, choice)))
                        .toList();
            }
        }
        return parts.stream().map(part -> new Selection(runner, part, executes)).toList();
    }

    /** Without the targets that have one of these names in their path, if any others remain. */
    public Selection without(Collection<String> names) {
        List<String> kept = places().stream()
                .filter(place -> Collections.disjoint(List.of(place.split("/")), names))
                .toList();
        return names.isEmpty() || kept.isEmpty() ? this : in(kept);
    }

    /** The same filters on other targets. */
    Selection in(List<String> places) {
        List<Filter> changed = new ArrayList<>(filters);
        changed.replaceAll(filter -> filter.isPlaces() ? new Filter(filter.kind(), filter.name(), places) : filter);
        return new Selection(runner, changed, executes);
    }

    List<String> places() {
        return filters.stream()
                .filter(Filter::isPlaces)
                .findFirst()
                .map(Filter::alternatives)
                .orElse(List.of("."));
    }

    /** The places as unittest would spell them, which has no suffix. */
    private Stream<String> modules() {
        return places().stream().map(place -> place.replace(".py", "").replace("::", "/"));
    }

    private static List<Filter> with(List<Filter> filters, Filter more) {
        List<Filter> longer = new ArrayList<>(filters);
        longer.add(more);
        return longer;
    }
}
