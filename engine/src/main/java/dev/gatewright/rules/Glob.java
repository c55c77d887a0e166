package dev.gatewright.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Globs as text. The JDK's matcher takes its separator and letter case from the machine, and a verdict must not. */
final class Glob {
    private static final String ANY_NAMES = "**";

    private Glob() {}

    static boolean matches(String foldedPath, String glob) {
        int close = glob.indexOf('}');
        int open = glob.lastIndexOf('{', close);
        if (open >= 0) {
            return Stream.of(glob.substring(open + 1, close).split(",", -1))
                    .anyMatch(choice ->
                            matches(foldedPath, glob.substring(0, open) + choice + glob.substring(close + 1)));
        }
        String whole = Paths.fold(Paths.endsInSeparator(glob) ? glob + ANY_NAMES : glob);
        return fits(List.of(whole.split("/", -1)), List.of(foldedPath.split("/", -1)), ANY_NAMES, Glob::fitsName);
    }

    private static boolean fitsName(String glob, String name) {
        List<String> parts = new ArrayList<>();
        for (int at = 0; at < glob.length(); at += parts.get(parts.size() - 1).length()) {
            int close = glob.charAt(at) == '[' ? glob.indexOf(']', at + 2) : -1;
            parts.add(glob.substring(at, close < 0 ? glob.offsetByCodePoints(at, 1) : close + 1));
        }
        return fits(parts, name.codePoints().mapToObj(Character::toString).toList(), "*", Glob::fitsCharacter);
    }

    private static boolean fitsCharacter(String part, String character) {
        if (part.length() < 3) {
            return part.equals("?") || part.equals(character);
        }
        boolean negated = part.startsWith("[!") || part.startsWith("[^");
        int[] listed =
                part.substring(negated ? 2 : 1, part.length() - 1).codePoints().toArray();
        int wanted = character.codePointAt(0);
        int at = 0;
        while (at < listed.length) {
            boolean range = at + 2 < listed.length && listed[at + 1] == '-';
            if (listed[at] <= wanted && wanted <= listed[range ? at + 2 : at]) {
                return !negated;
            }
            at += range ? 3 : 1;
        }
        return negated;
    }

    /** Only the latest star ever takes more, so no glob needs more steps than the product of the two lengths. */
    private static boolean fits(List<String> parts, List<String> items, String star, BiPredicate<String, String> fit) {
        int part = 0;
        int item = 0;
        int afterStar = -1;
        int taken = 0;
        while (item < items.size()) {
            if (part < parts.size() && parts.get(part).equals(star)) {
                afterStar = ++part;
                taken = item;
            } else if (part < parts.size() && fit.test(parts.get(part), items.get(item))) {
                part++;
                item++;
            } else if (afterStar >= 0) {
                part = afterStar;
                item = ++taken;
            } else {
                return false;
            }
        }
        return parts.subList(part, parts.size()).stream().allMatch(star::equals);
    }
}
