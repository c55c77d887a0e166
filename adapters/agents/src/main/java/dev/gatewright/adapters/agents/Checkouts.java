package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.ShellCommand;
import dev.gatewright.text.PathText;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A session's workspace and the project's other git worktrees, as text: they may be on another machine. */
final class Checkouts {
    private static final Pattern CUSTOMARY = Pattern.compile("(?:\\.[\\w-]++/worktrees|\\.worktrees)/[^/]++");
    private static final Set<String> OPTIONS_WITH_VALUE = Set.of("-b", "-B", "--reason");

    /** A path from the top of a checkout, which is empty for the workspace. It is absolute if it lies in none. */
    record Located(String checkout, String path) {}

    private final String root;
    private final String usual;
    private final Set<String> worktrees = new HashSet<>();
    private Folder workspace = Folder.top("");
    private String start = "";
    private String current = "";

    /** As {@link Transcripts#inProject} takes them, or else empty. */
    Checkouts(String root, String usual, List<String> worktrees) {
        this.usual = usual;
        this.root = root.isEmpty() ? "" : PathText.fold(root);
        worktrees.forEach(worktree -> this.worktrees.add(PathText.fold(worktree)));
    }

    /** The first folder that is not empty counts. */
    void beganIn(String folder) {
        if (start.isEmpty() && !folder.isEmpty()) {
            start = PathText.fold(usual.isEmpty() || Folder.isOutside(PathText.fold(folder)) ? folder : usual);
            current = start;
            workspace = Folder.top(root.isEmpty() ? start : root);
        }
    }

    /** Where the session began, or empty. */
    String start() {
        beganIn(usual);
        return start;
    }

    Folder workspace() {
        return workspace;
    }

    void movedTo(String folder) {
        current = folder.isEmpty() ? start : absolute(enter(folder).path());
        if (!current.equals(start)) {
            worktrees.add(current);
        }
    }

    /** The folder of a call, which may be relative to the agent's, as seen from the workspace. */
    Folder enter(String folder) {
        beganIn(usual);
        return workspace.enter(current).enter(folder);
    }

    /** That folder, as seen from the top of a checkout. */
    Folder from(String checkout, Folder folder) {
        return Folder.top(checkout).enter(absolute(folder.path()));
    }

    /** Learns of a worktree that a command adds. */
    void notice(ShellCommand command) {
        List<String> words = command.arguments();
        int at = words.indexOf("worktree");
        if (command.program().equals("git") && at >= 0 && words.indexOf("add") == at + 1) {
            for (int next = at + 2; next < words.size(); next++) {
                if (!words.get(next).startsWith("-") && !OPTIONS_WITH_VALUE.contains(words.get(next - 1))) {
                    worktrees.add(absolute(command.folder(), command.folder().resolve(words.get(next))));
                    return;
                }
            }
        }
    }

    /** A path that {@code seenFrom} has resolved. */
    Located locate(Folder seenFrom, String resolved) {
        String absolute = absolute(seenFrom, resolved);
        String inWorkspace = workspace.resolve(absolute);
        Matcher customary = CUSTOMARY.matcher(inWorkspace);
        if (customary.lookingAt()) {
            worktrees.add(absolute(customary.group()));
        }
        String top = workspace.workspace();
        return worktrees.stream()
                .filter(worktree -> holds(worktree, absolute) && !(holds(top, absolute) && holds(worktree, top)))
                .max(Comparator.comparingInt(String::length))
                .map(worktree -> new Located(worktree, Folder.top(worktree).resolve(absolute)))
                .orElseGet(() -> new Located("", inWorkspace));
    }

    private String absolute(String resolved) {
        return absolute(workspace, resolved);
    }

    private static String absolute(Folder seenFrom, String resolved) {
        return seenFrom.workspace().isEmpty() || Folder.isOutside(resolved)
                ? resolved
                : PathText.fold(seenFrom.workspace() + "/" + resolved);
    }

    private static boolean holds(String folder, String path) {
        return (path + "/").startsWith(folder.endsWith("/") ? folder : folder + "/");
    }
}
