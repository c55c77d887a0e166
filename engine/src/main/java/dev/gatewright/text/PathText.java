package dev.gatewright.text;

import java.util.ArrayDeque;
import java.util.Deque;

/** Paths as text, the same on every system: facts name files of other machines. */
public final class PathText {
    private PathText() {}

    /** With {@code \} as {@code /}, and {@code .}, {@code ..} and doubled or trailing separators folded away. */
    public static String fold(String path) {
        String slashed = path.replace('\\', '/');
        String root = root(slashed);
        Deque<String> names = new ArrayDeque<>();
        for (String name : slashed.substring(root.length()).split("/", -1)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (name.equals("..") ? root.isEmpty() : !name.isEmpty() && !name.equals(".")) {
                names.addLast(name);
            }
        }
        String folded = root + String.join("/", names);
        return folded.isEmpty() ? "." : folded;
    }

    /** {@code /}, a drive such as {@code C:/}, or nothing for a relative path. */
    public static String root(String slashedPath) {
        if (slashedPath.startsWith("/")) {
            return "/";
        }
        boolean drive = slashedPath.startsWith(":/", 1) && isAsciiLetter(slashedPath.charAt(0));
        return drive ? slashedPath.substring(0, 3) : "";
    }

    private static boolean isAsciiLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
