package dev.gatewright.adapters.reports.internal.shell;

import dev.gatewright.text.PathText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A working folder.
 *
 * @param workspace the workspace's absolute path, or empty if it is unknown
 * @param path folded, and relative to the workspace if it is inside
 */
public record Folder(String workspace, String path) {
    private static final int LONGEST_PATH = 4096;
    private static final Pattern HERE = Pattern.compile("^(\\$PWD|\\$\\{PWD}|\\$\\(pwd\\))(?=/|$)");
    private static final Pattern TOP =
            Pattern.compile("^(\\$\\(git rev-parse --show-toplevel\\)|\\$\\{?CLAUDE_PROJECT_DIR}?)(?=/|$)");

    /** The workspace itself. */
    public static Folder top(String workspace) {
        return new Folder(workspace.isEmpty() ? "" : PathText.fold(workspace), ".");
    }

    /** Whether a path that {@link #resolve} gave lies outside the workspace. */
    public static boolean isOutside(String resolved) {
        return isAbsolute(resolved) || resolved.equals("..") || resolved.startsWith("../");
    }

    /** What leads here from the workspace, to put before a command. */
    public String prefix() {
        return path.equals(".") ? "" : "cd " + Command.line(List.of(path)) + " && ";
    }

    /** As in a shell, a path that is too long for any folder leads nowhere. */
    public Folder enter(String other) {
        String resolved = resolve(other);
        return resolved.length() > LONGEST_PATH ? this : new Folder(workspace, resolved);
    }

    /** A path as seen from here, folded, and relative to the workspace if it is inside. */
    public String resolve(String other) {
        String slashed = HERE.matcher(other.replace('\\', '/')).replaceFirst(".");
        Matcher top = TOP.matcher(slashed);
        if (top.find()) {
            return PathText.fold(top.replaceFirst("."));
        }
        String folded = PathText.fold(isAbsolute(slashed) ? slashed : path + "/" + slashed);
        if (workspace.isEmpty() || !isOutside(folded)) {
            return folded;
        }
        String absolute = isAbsolute(folded) ? folded : PathText.fold(workspace + "/" + folded);
        String prefix = workspace.endsWith("/") ? workspace : workspace + "/";
        return (absolute + "/").startsWith(prefix)
                ? PathText.fold((absolute + "/").substring(prefix.length()))
                : absolute;
    }

    private static boolean isAbsolute(String path) {
        return !PathText.root(path).isEmpty() || path.startsWith("~") || path.startsWith("$");
    }
}
