package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.Folder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells the files whose change can make a pass stale. */
final class CodeFiles {
    private static final Pattern TEMPORARY =
            Pattern.compile("^(?:/private)?/(?:tmp|var/tmp|var/folders|dev)(?:/|$)|^\\$|/Temp/");
    private static final Pattern MACHINERY = Pattern.compile(
            "(?:^|/)(?:\\.(?:git|claude|codex|gemini|gatewright|pytest_cache|tox|venv)|__pycache__|node_modules)(?:/|$)"
                    + "|\\.(?:log|out|bak|orig|tmp|pyc|diff|patch)$");

    /** Judging a path takes each of its folders in turn. A deeper one is taken as code, which can only ask for a rerun. */
    private static final int DEEPEST_JUDGED = 64;

    private static final Pattern SOURCE = Pattern.compile(
            "\\.(?:pyx?|[cm]?[jt]sx?|vue|svelte|go|rs|java|kts?|scala|groovy|rb|php|cs|swift|dart|exs?|[ch](?:pp)?|cc|sh|sql)$");

    private final Predicate<String> isCode;
    private final boolean workspaceUnknown;
    private final Map<List<Object>, Boolean> answers = new ConcurrentHashMap<>();

    CodeFiles(Predicate<String> isCode, boolean workspaceUnknown) {
        this.isCode = isCode;
        this.workspaceUnknown = workspaceUnknown;
    }

    /** Whether a path is that of a log, a cache or a temporary file. */
    static boolean isTemporary(String path) {
        return TEMPORARY.matcher(path).find() || MACHINERY.matcher(path).find();
    }

    boolean areChangedBy(Moment.Edit edit) {
        String path = edit.path();
        // What else an agent deletes is mostly the output of its experiments.
        boolean tidying = edit.action() == Moment.Edit.Action.DELETE
                && !SOURCE.matcher(path).find();
        // With no workspace to tell by, a project in a temporary folder is still the project.
        boolean evenIfTemporary = workspaceUnknown && edit.by() == Moment.Edit.Author.TOOL;
        return !tidying
                && !edit.scratch()
                && answers.computeIfAbsent(List.of(path, evenIfTemporary), asked -> decide(path, evenIfTemporary));
    }

    private boolean decide(String path, boolean evenIfTemporary) {
        if (path.equals(".") || path.chars().filter(next -> next == '/').count() > DEEPEST_JUDGED) {
            return true;
        }
        if (!Folder.isOutside(path)) {
            return !MACHINERY.matcher(path).find() && isCode.test(path);
        }
        // Any of its folders may be the project's top.
        return (evenIfTemporary || !TEMPORARY.matcher(path).find())
                && !MACHINERY.matcher(path).find()
                && IntStream.range(0, path.length() - 1)
                        .filter(i -> path.charAt(i) == '/')
                        .allMatch(i -> isCode.test(path.substring(i + 1)));
    }
}
