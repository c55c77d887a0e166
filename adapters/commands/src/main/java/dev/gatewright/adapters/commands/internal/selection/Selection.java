package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.internal.shell.Command;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The tests or files that a command selects: those that meet all its filters. */
public record Selection(List<Filter> filters) {
    static final String RUNNER = "runner";
    private static final int MAX_PARTS = 64;

    public Selection {
        filters = filters.stream()
                .filter(filter -> filter.kind() == Filter.Kind.EXTRAS
                        || !filter.alternatives().isEmpty())
                .toList();
    }

    /** All that some runners have, as a saved log is taken to show. */
    public static Selection everything(List<String> runners) {
        return new Selection(
                runners.stream().map(runner -> Filter.exact(RUNNER, runner)).toList());
    }

    /** An unknown command, as one entry. */
    public static Selection opaque(String commandLine, Folder folder) {
        return new Selection(
                List.of(new Filter(Filter.Kind.TASK, "command", List.of(Command.prefix(folder) + commandLine))));
    }

    /** The entries of a fact's {@code scope}. */
    public List<String> scope() {
        return filters.stream()
                .flatMap(filter -> filter.entries().stream())
                .distinct()
                .toList();
    }

    /** Whether every test that this selects is selected by the other. It runs for each pair of a history, so it uses no streams. */
    public boolean isWithin(Selection other) {
        for (Filter wide : other.filters) {
            if (!meets(wide)) {
                return false;
            }
        }
        return true;
    }

    private boolean meets(Filter wide) {
        boolean inContainer = false;
        for (Filter own : filters) {
            if (own.implies(wide)) {
                return true;
            }
            inContainer |= own.kind() == Filter.Kind.CONTAINER;
        }
        return wide.kind() == Filter.Kind.CONTAINER && !inContainer;
    }

    /** Whether the two have a runner and some folder, file or test in common, whatever else narrows them. */
    public boolean meetsInPlace(Selection other) {
        return filters.stream().anyMatch(own -> own.name().equals(RUNNER) && other.filters.contains(own))
                && Stream.of(this, other)
                        .flatMap(one -> one.filters.stream())
                        .noneMatch(filter -> filter.kind() == Filter.Kind.PACKAGES)
                && places().stream()
                        .anyMatch(own -> other.places().stream()
                                .anyMatch(theirs -> Places.holds(own, theirs) || Places.holds(theirs, own)));
    }

    /** The code that it loads, whichever tool of the language does so and whichever of the tests in it are run. */
    public Optional<Selection> code() {
        if (filters.stream().noneMatch(filter -> filter.kind() == Filter.Kind.CODE)) {
            return Optional.empty();
        }
        return Optional.of(new Selection(filters.stream()
                .filter(filter -> !Set.of(RUNNER, "name", "keyword").contains(filter.name()))
                .map(filter -> filter.isPlaces()
                        ? new Filter(
                                filter.kind(),
                                filter.name(),
                                filter.alternatives().stream()
                                        .map(Places::codeOf)
                                        .toList())
                        : filter)
                .toList()));
    }

    /** Selections with one alternative in each filter, whose union is this one. */
    public List<Selection> parts() {
        List<Selection> parts = List.of(new Selection(List.of()));
        for (Filter filter : filters) {
            List<Filter> choices = filter.parts();
            if (parts.size() * choices.size() > MAX_PARTS || filters.size() > MAX_PARTS) {
                return List.of(this);
            }
            parts = parts.stream()
                    .flatMap(part -> choices.stream().map(choice -> part.and(List.of(choice))))
                    .toList();
        }
        return parts;
    }

    /** Without the targets that have one of these names in their path, if any others remain. */
    public Selection without(Collection<String> names) {
        List<String> kept = places().stream()
                .filter(place -> Collections.disjoint(List.of(place.split("/")), names))
                .toList();
        return kept.isEmpty() ? this : in(kept);
    }

    /** {@code ./x/...} as {@code ./x}, where the output lists that package and none beneath it. */
    public Selection asListed(List<String> packages) {
        List<String> places = places();
        boolean alone =
                places.size() == 1 && packages.size() == 1 && packages.get(0).endsWith("/" + places.get(0));
        return alone ? in(List.of(places.get(0) + Places.ALONE)) : this;
    }

    /** Whether the package that the output calls so may be among those selected. */
    public boolean maySelect(String listed) {
        return places().stream()
                .anyMatch(place -> place.startsWith(".")
                        || (listed + Places.ALONE).endsWith("/" + place)
                        || (listed + "/").contains("/" + place + "/"));
    }

    Selection and(List<Filter> more) {
        return new Selection(Stream.concat(filters.stream(), more.stream()).toList());
    }

    List<String> places() {
        return filters.stream()
                .filter(Filter::isPlaces)
                .findFirst()
                .map(Filter::alternatives)
                .orElse(List.of("."));
    }

    private Selection in(List<String> places) {
        return new Selection(filters.stream()
                .map(filter -> filter.isPlaces() ? new Filter(filter.kind(), filter.name(), places) : filter)
                .toList());
    }
}
