package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.facts.Fact;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of what one run selected. A fact keeps it in {@code meta}, so that later runs can be compared with it.
 *
 * @param spellings selections that are the same as the typed one, which comes first
 * @param starts the test runners' calls that it started
 * @param alsoStarts its other calls: builds, and tasks
 * @param assumed whether {@code starts} is what its name and output suggest, and was not echoed
 * @param result how it went, which only spares comparisons that no rule could ask for
 */
public record Reach(
        List<Selection> spellings, List<Selection> starts, List<Selection> alsoStarts, boolean assumed, Result result) {
    /** The key in a fact's {@code meta}. */
    public static final String KEY = "reach";

    /** How a run went. */
    public enum Result {
        PASSED,
        /** A green build of a linter. */
        CLEAN,
        /** A green build of a compiler. */
        COMPILED,
        TESTS_FAILED,
        LOAD_FAILED,
        FAILED,
        NO_OUTCOME
    }

    public Selection typed() {
        return spellings.get(0);
    }

    public Map<String, Object> toJson() {
        Map<String, Object> json = new TreeMap<>(
                Map.of("is", write(spellings), "result", result.name().toLowerCase(Locale.ROOT)));
        if (!starts.isEmpty() || !alsoStarts.isEmpty()) {
            json.putAll(Map.of("starts", write(starts), "also_starts", write(alsoStarts), "assumed", assumed));
        }
        return json;
    }

    /** Empty for a fact that has none, or one that this release cannot read: that can only leave a failure standing. */
    public static Optional<Reach> of(Fact fact) {
        if (!(fact.meta().get(KEY) instanceof Map<?, ?> json)) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Reach(
                            read(json.get("is")),
                            read(json.get("starts")),
                            read(json.get("also_starts")),
                            Boolean.TRUE.equals(json.get("assumed")),
                            Result.valueOf(String.valueOf(json.get("result")).toUpperCase(Locale.ROOT))))
                    .filter(reach -> !reach.spellings.isEmpty());
        } catch (IllegalArgumentException foreign) {
            return Optional.empty();
        }
    }

    /** Each filter as its kind, its name and its alternatives. */
    private static List<List<List<String>>> write(List<Selection> selections) {
        return selections.stream()
                .map(selection -> selection.filters().stream()
                        .map(filter -> Stream.concat(
                                        Stream.of(filter.kind().name().toLowerCase(Locale.ROOT), filter.name()),
                                        filter.alternatives().stream())
                                .toList())
                        .toList())
                .toList();
    }

    private static List<Selection> read(@Nullable Object json) {
        return json == null
                ? List.of()
                : items(json, 0)
                        .map(filters -> new Selection(
                                items(filters, 1).map(Reach::filter).toList()))
                        .toList();
    }

    private static Filter filter(Object json) {
        List<String> words = items(json, 2).map(String::valueOf).toList();
        return new Filter(
                Filter.Kind.valueOf(words.get(0).toUpperCase(Locale.ROOT)),
                words.get(1),
                words.subList(2, words.size()));
    }

    private static Stream<?> items(Object json, int fewest) {
        if (json instanceof List<?> list && list.size() >= fewest) {
            return list.stream();
        }
        throw new IllegalArgumentException("not a selection");
    }
}
