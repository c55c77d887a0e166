package dev.gatewright.adapters.commands.internal.runners;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the few patterns that a line may match, in one pass over it, by three letters of each pattern's plain text. */
public final class PatternIndex {
    private static final int KEY_LENGTH = 3;
    private static final int ASCII = 128;
    private static final int SLOTS = 1 << 14;

    private final List<LinePattern> patterns;
    private final BitSet always = new BitSet();
    private final Map<Character, BitSet> byFirstLetter = new ConcurrentHashMap<>();
    private final @Nullable BitSet[] byKey = new BitSet[SLOTS];

    PatternIndex(List<LinePattern> patterns) {
        this.patterns = patterns;
        for (int i = 0; i < patterns.size(); i++) {
            String literal = patterns.get(i).literal();
            if (literal.length() < KEY_LENGTH) {
                always.set(i);
            } else {
                int slot = slot(
                        literal,
                        Math.min(literal.length() - literal.stripLeading().length(), literal.length() - KEY_LENGTH));
                BitSet sharing = Objects.requireNonNullElseGet(byKey[slot], BitSet::new);
                sharing.set(i);
                byKey[slot] = sharing;
            }
        }
    }

    /** The matches among the patterns that are wanted, runner by runner and in the order of their meanings. */
    public List<LinePattern.Match> matches(String line, Predicate<LinePattern> wanted) {
        BitSet candidates = (BitSet) alwaysFor(line).clone();
        for (int at = 0; at + KEY_LENGTH <= line.length(); at++) {
            BitSet sharing = byKey[slot(line, at)];
            if (sharing != null) {
                candidates.or(sharing);
            }
        }
        List<LinePattern.Match> matches = new ArrayList<>();
        for (int i = candidates.nextSetBit(0); i >= 0; i = candidates.nextSetBit(i + 1)) {
            LinePattern.Match match =
                    wanted.test(patterns.get(i)) ? patterns.get(i).match(line) : null;
            if (match != null) {
                matches.add(match);
            }
        }
        return matches;
    }

    /** Of the patterns with too little plain text, those that a line which starts as this one does may match. */
    private BitSet alwaysFor(String line) {
        if (line.isEmpty() || line.charAt(0) >= ASCII) {
            return always;
        }
        return byFirstLetter.computeIfAbsent(line.charAt(0), first -> {
            BitSet possible = new BitSet();
            always.stream().filter(i -> patterns.get(i).mayStartWith(first)).forEach(possible::set);
            return possible;
        });
    }

    private static int slot(String text, int at) {
        return ((text.charAt(at) * 131 + text.charAt(at + 1)) * 131 + text.charAt(at + 2)) & (SLOTS - 1);
    }
}
