package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.Folder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One condition that a command puts on tests. A test meets it by matching any of the alternatives, so a list of targets
 * is one filter and not several.
 */
public record Filter(Kind kind, String name, List<String> alternatives) {
    private static final String PLACES_NAME = "in";
    private static final Pattern LITERAL = Pattern.compile("[^?*+{\\[(|\\\\]*");
    private static final Pattern ONE_GROUP = Pattern.compile("([^()|]*)\\(([^()]*)\\)([^()|?*+{]*)");

    /** How alternatives compare. */
    public enum Kind {
        /** Only as equal or not. */
        EXACT,
        /** A folder holds its files, and a file its tests. */
        PLACES,
        /** Parts of test names: a shorter part selects more. */
        NAMES,
        /** Like names, but a file's name can match too. */
        KEYWORDS,
        /** Build tags and the like, which add tests. None is the narrowest. */
        EXTRAS,
        /** Packages of a monorepo, by name. One is taken to lie in the folder of that name. */
        PACKAGES,
        /** The container that it ran in, which tells two runs apart only if both name one. */
        CONTAINER,
        /** The kind of code that a tool loads, which tools of one language share. It is no scope entry. */
        CODE,
        /** A task, which further arguments narrow. */
        TASK
    }

    public Filter {
        List<String> distinct = List.copyOf(new TreeSet<>(alternatives));
        Set<String> all = Set.copyOf(distinct);
        alternatives = distinct.stream()
                .filter(one -> kind != Kind.PLACES
                        || Places.lineage(one).stream().noneMatch(outer -> !outer.equals(one) && all.contains(outer)))
                .toList();
    }

    static Filter exact(String name, String value) {
        return new Filter(Kind.EXACT, name, List.of(value));
    }

    /** The targets, or the whole folder if there are none. */
    static Filter places(List<String> targets, Folder folder) {
        return new Filter(Kind.PLACES, PLACES_NAME, targets.isEmpty() ? List.of(folder.path()) : targets);
    }

    /** Regular expressions for test names, split into their alternatives where that is plain. */
    static Filter patterns(List<String> patterns) {
        List<String> alternatives = new ArrayList<>();
        for (String pattern : patterns) {
            Matcher group = ONE_GROUP.matcher(pattern);
            if (group.matches() && !pattern.contains("(?") && !pattern.contains("\\")) {
                Stream.of(group.group(2).split("\\|", -1))
                        .forEach(middle -> alternatives.add(group.group(1) + middle + group.group(3)));
            } else {
                alternatives.addAll(
                        pattern.matches("[^(\\[\\\\]*") ? List.of(pattern.split("\\|", -1)) : List.of(pattern));
            }
        }
        alternatives.replaceAll(pattern -> pattern.replaceAll("^\\.\\*|(?<!\\\\)\\.\\*$", ""));
        boolean all = alternatives.stream().anyMatch(Set.of("", ".", "^")::contains);
        return new Filter(Kind.NAMES, "name", all ? List.of() : alternatives);
    }

    boolean isPlaces() {
        return name.equals(PLACES_NAME);
    }

    /** Its scope entries. Those of a place include the entries of all that holds it. */
    List<String> entries() {
        if (kind == Kind.CODE) {
            return List.of();
        }
        List<String> values = new ArrayList<>();
        if (kind == Kind.PLACES) {
            values.addAll(Places.lineage(alternatives.get(0)));
            alternatives.forEach(place -> values.retainAll(Places.lineage(place)));
            values.removeIf(value -> value.equals(".") && !isPlaces());
        }
        values.add(alternatives.isEmpty() ? "(none)" : String.join(kind == Kind.EXTRAS ? "," : " | ", alternatives));
        return values.stream().distinct().map(value -> name + ":" + value).toList();
    }

    /** Whether every test that meets this filter meets the other. */
    boolean implies(Filter other) {
        if (isPlaces() && other.kind == Kind.KEYWORDS) {
            return alternatives.stream()
                    .map(place -> place.substring(place.lastIndexOf('/') + 1))
                    .allMatch(last -> other.alternatives.stream().anyMatch(last::contains));
        }
        if (isPlaces() && other.kind == Kind.PACKAGES) {
            return alternatives.stream()
                    .allMatch(place -> other.alternatives.stream()
                            .anyMatch(
                                    wide -> Places.lineage(place).stream().anyMatch(holder -> sameName(holder, wide))));
        }
        if (kind == Kind.PACKAGES && other.isPlaces()) {
            return alternatives.stream()
                    .allMatch(one -> other.alternatives.stream().anyMatch(wide -> sameName(one, wide)));
        }
        return kind == other.kind && name.equals(other.name) && eachIsWithin(other.alternatives);
    }

    private boolean eachIsWithin(List<String> wider) {
        for (String one : alternatives) {
            boolean inside = false;
            for (String wide : wider) {
                inside = inside || within(one, wide);
            }
            if (!inside) {
                return false;
            }
        }
        return true;
    }

    /** One filter for each alternative. */
    List<Filter> parts() {
        return kind == Kind.EXTRAS
                ? List.of(this)
                : alternatives.stream()
                        .map(one -> new Filter(kind, name, List.of(one)))
                        .toList();
    }

    private static boolean sameName(String one, String other) {
        return Places.lastName(one).equals(Places.lastName(other));
    }

    private boolean within(String narrow, String wide) {
        return narrow.equals(wide)
                || switch (kind) {
                    case PLACES -> Places.holds(wide, narrow);
                    case NAMES, KEYWORDS ->
                        LITERAL.matcher(narrow).matches()
                                && (narrow.startsWith(wide) || narrow.split("/", 2)[0].contains(wide));
                    case TASK ->
                        narrow.startsWith(wide + " -- ") || (wide.contains(" ") && narrow.startsWith(wide + " "));
                    case EXACT, EXTRAS, PACKAGES, CONTAINER, CODE -> false;
                };
    }
}
