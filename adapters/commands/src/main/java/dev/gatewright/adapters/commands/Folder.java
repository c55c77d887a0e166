package dev.gatewright.adapters.commands;

import dev.gatewright.text.PathText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A working folder of a shell, as text: it may be on another machine. Immutable. */
public final class Folder {
    private static final int MAX_PATH_LENGTH = 4096;
    private static final Pattern HERE = Pattern.compile("^(\\$PWD|\\$\\{PWD}|\\$\\(pwd\\))(?=/|$)");
    private static final Pattern TOP =
            Pattern.compile("^(\\$\\(git rev-parse --show-toplevel\\)|\\$\\{?CLAUDE_PROJECT_DIR}?)(?=/|$)");

    private final String workspace;
    private final String path;

    private Folder(String workspace, String path) {
        this.workspace = workspace;
        this.path = path;
    }

    /** The workspace itself, given its absolute path, which is empty if it is unknown. */
    public static Folder top(String workspace) {
        return new Folder(workspace.isEmpty() ? "" : PathText.fold(workspace), ".");
    }

    /** Whether a path that {@link #resolve} gave lies outside the workspace. */
    public static boolean isOutside(String resolved) {
        return isAbsolute(resolved) || resolved.equals("..") || resolved.startsWith("../");
    }

    /** The workspace's absolute path, or empty if it is unknown. */
    public String workspace() {
        return workspace;
    }

    /** This folder, as {@link #resolve} gives it. */
    public String path() {
        return path;
    }

    /** The folder that {@code cd} leads to. As in a shell, a path that is too long leads nowhere. */
    public Folder enter(String other) {
        String resolved = resolve(other);
        return resolved.length() > MAX_PATH_LENGTH ? this : new Folder(workspace, resolved);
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
