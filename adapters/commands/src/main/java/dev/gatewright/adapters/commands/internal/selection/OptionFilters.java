package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns a runner's options into filters. */
final class OptionFilters {
    private OptionFilters() {}

    /** The filters that the runner's file names, and one for each option that leaves tests out. */
    static List<Filter> of(Usage usage, Arguments arguments, Folder folder) {
        List<Filter> filters = new ArrayList<>();
        usage.filters().forEach(named -> filters.add(filter(named, arguments, folder)));
        for (Usage.Option option : usage.options(Usage.Purpose.LEAVES_OUT).each()) {
            String name = option.spellings().get(0).replaceFirst("^-+", "");
            arguments.given(List.of(option)).stream()
                    // unittest's own default, which people spell out.
                    .filter(given -> !given.value().equals("test*.py"))
                    .forEach(given -> filters.add(
                            given.value().isEmpty() ? Filter.exact("only", name) : Filter.exact(name, given.value())));
        }
        return filters;
    }

    /** Those options, as a person would type them. */
    static Stream<String> typed(Usage usage, Arguments arguments) {
        List<Usage.Option> narrowing =
                new ArrayList<>(usage.options(Usage.Purpose.LEAVES_OUT).each());
        usage.filters().forEach(named -> narrowing.addAll(named.options()));
        return arguments.given(narrowing).stream().map(Arguments.Given::typed);
    }

    private static Filter filter(Usage.NamedFilter named, Arguments arguments, Folder folder) {
        String name = named.name();
        List<String> values = arguments.values(named.options());
        return switch (named.comparison()) {
            case PATTERNS ->
                new Filter(Filter.Kind.NAMES, name, Filter.patterns(values).alternatives());
            case KEYWORDS -> keywords(name, values);
            case CLASSES -> classes(name, items(values));
            case CHOICES ->
                new Filter(
                        Filter.Kind.EXACT,
                        name,
                        choices(named, arguments, named.options().size() > 1));
            case PACKAGES -> new Filter(Filter.Kind.PACKAGES, name, values);
            case EXTRAS -> new Filter(Filter.Kind.EXTRAS, name, choices(named, arguments, false));
            case VARIANT ->
                Filter.exact(name, values.isEmpty() ? "(default)" : variant(values.get(values.size() - 1), folder));
        };
    }

    private static String variant(String value, Folder folder) {
        return value.contains(".") ? folder.resolve(value) : value;
    }

    /** A flag stands for itself. {@code labelled} puts the option before a value, as in {@code --bin shop}. */
    private static List<String> choices(Usage.NamedFilter named, Arguments arguments, boolean labelled) {
        List<String> choices = new ArrayList<>();
        for (Usage.Option option : named.options()) {
            String spelling = option.spellings().get(0);
            for (Arguments.Given given : arguments.given(List.of(option))) {
                if (given.value().isEmpty()) {
                    choices.add(spelling);
                } else {
                    items(List.of(given.value())).forEach(item -> choices.add(labelled ? spelling + " " + item : item));
                }
            }
        }
        return choices;
    }

    private static List<String> items(List<String> lists) {
        return lists.stream().flatMap(list -> Stream.of(list.split("[, ]+"))).toList();
    }

    /** Words joined by "or" are alternatives. Any other expression is compared whole. */
    private static Filter keywords(String name, List<String> expressions) {
        List<String> words = expressions.stream()
                .flatMap(expression ->
                        Stream.of(expression.strip().replaceAll("\\s+", " ").split(" or ")))
                .filter(word -> !word.isEmpty())
                .toList();
        return words.stream().allMatch(word -> word.matches("[^ ()]+"))
                ? new Filter(Filter.Kind.KEYWORDS, name, words)
                : Filter.exact(name, String.join(" or ", words));
    }

    /** {@code shop.CartTest#total} and {@code shop.CartTest.total} lie within {@code shop.CartTest}. */
    private static Filter classes(String name, List<String> patterns) {
        if (patterns.stream().anyMatch(pattern -> pattern.startsWith("!"))) {
            return Filter.exact(name, String.join(",", patterns));
        }
        List<String> places = patterns.stream()
                .map(pattern -> pattern.replaceFirst("\\.(java|\\*)$", "")
                        .replaceFirst("#|\\.(?=[a-z][^.]*$)(?<=[A-Z]\\w{0,200}\\.)", "::"))
                .toList();
        return new Filter(Filter.Kind.PLACES, name, places);
    }
}
