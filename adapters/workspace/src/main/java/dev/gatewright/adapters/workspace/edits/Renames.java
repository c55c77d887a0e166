package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.FileStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pairs deleted files with added ones that hold the same, or mostly the same, lines. */
final class Renames {
    private static final double MIN_LIKENESS = 0.5;

    /** Beyond this many deleted times added files, only exact copies are paired. */
    private static final long MAX_PAIRS = 250_000;

    /** An edit, and the path at which its {@code before} was. */
    record Pair(Edit edit, String formerPath) {
        FileStatus status() {
            if (edit.before() == null || edit.after() == null) {
                return edit.before() == null ? FileStatus.ADDED : FileStatus.DELETED;
            }
            return formerPath.equals(edit.path()) ? FileStatus.MODIFIED : FileStatus.RENAMED;
        }

        boolean isSameContent() {
            return edit.before() != null
                    && edit.after() != null
                    && edit.before().id().equals(edit.after().id());
        }
    }

    private Renames() {}

    static List<Pair> among(List<Edit> edits) {
        List<Pair> pairs = new ArrayList<>();
        List<Edit> deleted = new ArrayList<>();
        List<Edit> added = new ArrayList<>();
        for (Edit edit : edits) {
            Pair pair = new Pair(edit, edit.path());
            if (edit.before() != null && edit.after() != null) {
                if (!pair.isSameContent()) {
                    pairs.add(pair);
                }
            } else if (edit.before() != null || edit.after() != null) {
                (edit.before() == null ? added : deleted).add(edit);
            }
        }
        Pairing<Edit> files = new Pairing<>(deleted, added);
        files.by(edit ->
                List.of(only(edit).id(), edit.path().substring(edit.path().lastIndexOf('/') + 1)));
        files.by(edit -> only(edit).id());
        Map<Edit, Set<Integer>> lines = new HashMap<>();
        files.byLikeness(
                MAX_PAIRS,
                MIN_LIKENESS,
                (from, to) -> Pairing.overlap(
                        lines.computeIfAbsent(from, Renames::lines), lines.computeIfAbsent(to, Renames::lines)));
        files.pairs()
                .forEach((from, to) -> pairs.add(new Pair(
                        new Edit(to.path(), from.before(), to.after(), from.ignored() && to.ignored()), from.path())));
        Stream.concat(files.gone().stream(), files.fresh().stream())
                .forEach(edit -> pairs.add(new Pair(edit, edit.path())));
        pairs.sort(Comparator.comparing(pair -> pair.edit().path()));
        return pairs;
    }

    private static Content only(Edit edit) {
        return Objects.requireNonNull(edit.before() == null ? edit.after() : edit.before());
    }

    private static Set<Integer> lines(Edit edit) {
        return only(edit)
                .read(edit.path())
                .text()
                .lines()
                .map(String::strip)
                .filter(line -> line.length() > 2)
                .map(String::hashCode)
                .collect(Collectors.toSet());
    }
}
