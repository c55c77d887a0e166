package dev.gatewright.rules;

import dev.gatewright.text.PathText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paths as text, for rules. Nothing here touches a file system. */
public final class Paths {
    private Paths() {}

    /** With {@code \} as {@code /}, and {@code .}, {@code ..} and doubled or trailing separators folded away. */
    public static String fold(String path) {
        return PathText.fold(path);
    }

    /** Any text, with {@code \} read as {@code /}. */
    public static String withSlashes(String text) {
        return text.replace('\\', '/');
    }

    /** Whether it starts with {@code /} or like {@code C:/}. */
    public static boolean isAbsolute(String path) {
        return !PathText.root(withSlashes(path)).isEmpty();
    }

    /** Whether it is written with a separator at its end. */
    public static boolean endsInSeparator(String path) {
        return path.endsWith("/") || path.endsWith("\\");
    }

    /** The path from a folder, if there is one and the path is relative. */
    public static String resolve(@Nullable String folder, String path) {
        return fold(folder == null || isAbsolute(path) ? path : folder + "/" + path);
    }

    /** The path from a folder that it is beneath; otherwise the path itself. */
    public static String relativize(@Nullable String folder, String path) {
        String folded = fold(path);
        if (folder == null) {
            return folded;
        }
        String prefix = fold(folder).endsWith("/") ? fold(folder) : fold(folder) + "/";
        return folded.startsWith(prefix) ? fold(folded.substring(prefix.length())) : folded;
    }

    /** Every folder that it is beneath, outermost first. That is {@code .} for any relative path. */
    public static List<String> foldersAbove(String path) {
        String folded = fold(path);
        String root = PathText.root(folded);
        List<String> folders = new ArrayList<>(List.of(root.isEmpty() ? "." : root));
        for (int end = folded.indexOf('/', root.length()); end >= 0; end = folded.indexOf('/', end + 1)) {
            folders.add(folded.substring(0, end));
        }
        return folders;
    }

    /**
     * Whether the whole path fits a glob. {@code *} and {@code ?} stay within one name, a name that is {@code **} stands
     * for any number of them, {@code [a-c]} and {@code [!a-c]} for one character, and <code>{a,b}</code> for either.
     */
    public static boolean matches(String path, String glob) {
        return Glob.matches(fold(path), glob);
    }

    /** Whether it fits one of the globs. */
    public static boolean matchesAny(String path, Collection<String> globs) {
        return globs.stream().anyMatch(glob -> matches(path, glob));
    }

    /** Its last name. */
    public static String name(String path) {
        String folded = fold(path);
        return folded.substring(folded.lastIndexOf('/') + 1);
    }
}
