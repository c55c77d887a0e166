package dev.gatewright.adapters.workspace.edits;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/** Finds which things of an earlier list are which of a later one, by ever weaker signs. Each is paired once. */
final class Pairing<T> {
    private record Candidate<T>(T from, T to, double likeness) {}

    private final List<T> gone;
    private final List<T> fresh;
    private final Map<T, T> pairs = new LinkedHashMap<>();

    Pairing(List<T> before, List<T> after) {
        gone = new ArrayList<>(before);
        fresh = new ArrayList<>(after);
    }

    /** Dice's coefficient: 1 for equal sets, and 0 if they share nothing. */
    static double overlap(Set<?> one, Set<?> other) {
        long shared = one.stream().filter(other::contains).count();
        return shared == 0 ? 0 : 2.0 * shared / (one.size() + other.size());
    }

    /** Pairs those with equal keys, in their order. */
    void by(Function<T, Object> key) {
        Map<Object, Deque<T>> waiting = new HashMap<>();
        fresh.forEach(to -> waiting.computeIfAbsent(key.apply(to), none -> new ArrayDeque<>())
                .add(to));
        for (T from : gone) {
            Deque<T> same = waiting.get(key.apply(from));
            if (same != null && !same.isEmpty()) {
                pairs.put(from, same.remove());
            }
        }
        dropPaired();
    }

    /** Pairs the most alike first. Does nothing if that would take more than {@code maxPairs} comparisons. */
    void byLikeness(long maxPairs, double least, ToDoubleBiFunction<T, T> likeness) {
        if ((long) gone.size() * fresh.size() > maxPairs) {
            return;
        }
        List<Candidate<T>> candidates = new ArrayList<>();
        for (T from : gone) {
            for (T to : fresh) {
                double alike = likeness.applyAsDouble(from, to);
                if (alike >= least) {
                    candidates.add(new Candidate<>(from, to, alike));
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(candidate -> -candidate.likeness()));
        Set<T> taken = new HashSet<>();
        for (Candidate<T> candidate : candidates) {
            if (!pairs.containsKey(candidate.from()) && taken.add(candidate.to())) {
                pairs.put(candidate.from(), candidate.to());
            }
        }
        dropPaired();
    }

    Map<T, T> pairs() {
        return pairs;
    }

    /** The earlier things that have no partner. */
    List<T> gone() {
        return gone;
    }

    /** The later things that have no partner. */
    List<T> fresh() {
        return fresh;
    }

    private void dropPaired() {
        gone.removeIf(pairs::containsKey);
        fresh.removeIf(new HashSet<>(pairs.values())::contains);
    }
}
