package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.ShellCommand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** The edits that a command evidently makes. Formatters are left out: they change no behaviour. */
final class ShellEdits {
    private static final Pattern PATCHED =
            Pattern.compile("(?m)^(?:\\*\\*\\* (Add|Update|Delete) File: |\\+\\+\\+ (?:b/)?)(\\S[^\\t\\r\\n]*+)");
    private static final Pattern IN_PLACE = Pattern.compile("-[a-zA-Z0]{0,4}i.*|--in-place.*");
    private static final Pattern WRITES_FILES =
            Pattern.compile("\\.write_text\\(|writeFileSync\\(|open\\([^()\\n]{1,200}[\"'][wa]b?[\"']");
    private static final Pattern QUOTED_FILE = Pattern.compile("[\"']([\\w./-]{1,200}\\.[a-z]{1,4})[\"']");
    private static final Pattern BUILD_OUTPUT =
            Pattern.compile("(?:^|/)(?:target|build|dist|coverage|htmlcov|\\.coverage)(?:/|$)");
    private static final Pattern SAVED_OUTPUT = Pattern.compile(".*\\.txt|(?:.*/)?+[^.]*+");
    private static final Set<String> AUTHORS = Set.of("cat", "echo", "printf");

    /** The files that each script, written earlier from a here-document, writes in its turn. */
    private final Map<String, List<String>> scripts = new HashMap<>();

    /** The edits in a unified diff, or in a patch of Codex's. */
    static List<Event.Edit> inPatch(String patch) {
        return PATCHED.matcher(patch)
                .results()
                .map(file -> new Event.Edit(
                        Event.Edit.Kind.named(Objects.requireNonNullElse(file.group(1), "")),
                        file.group(2).strip()))
                .toList();
    }

    /** {@code git apply}, {@code rm} and {@code mv} do as the agent says, and the rest of git writes only what it holds. */
    static Moment.Edit.Author authorOf(ShellCommand command) {
        boolean git = command.program().equals("git")
                && command.writes().isEmpty()
                && Collections.disjoint(command.arguments(), List.of("apply", "rm", "mv"));
        return git || command.words().containsAll(List.of("git", "stash"))
                ? Moment.Edit.Author.GIT
                : Moment.Edit.Author.COMMAND;
    }

    List<Event.Edit> of(ShellCommand command) {
        List<Event.Edit> edits = new ArrayList<>();
        for (String file : command.writes()) {
            if (AUTHORS.contains(command.program())
                    || !SAVED_OUTPUT.matcher(file).matches()) {
                edits.add(new Event.Edit(Event.Edit.Kind.WRITE, file));
                scripts.put(file, writtenBy(command.input()));
            }
        }
        for (Event.Edit edit : byProgram(command)) {
            String path = edit.path().equals(".") ? "." : command.folder().resolve(edit.path());
            if (!BUILD_OUTPUT.matcher(path).find()) {
                edits.add(new Event.Edit(edit.kind(), path));
            }
        }
        return edits;
    }

    private List<Event.Edit> byProgram(ShellCommand command) {
        List<String> arguments = command.arguments();
        List<String> operands = arguments.stream()
                .filter(word -> !word.isEmpty() && !word.startsWith("-"))
                .toList();
        List<String> last = operands.subList(Math.max(0, operands.size() - 1), operands.size());
        return switch (command.program().replaceFirst("^python[\\d.]*$", "python")) {
            case "sed", "gsed", "perl" ->
                arguments.stream().anyMatch(IN_PLACE.asMatchPredicate())
                        ? changes(afterScript(arguments, operands))
                        : List.of();
            case "tee" ->
                all(
                        Event.Edit.Kind.WRITE,
                        operands.stream()
                                .filter(SAVED_OUTPUT.asMatchPredicate().negate())
                                .toList());
            case "rm" -> all(Event.Edit.Kind.DELETE, operands);
            case "cp" -> changes(last);
            case "mv" -> changes(operands);
            case "patch", "apply_patch" -> patches(command);
            case "git" -> git(command, operands);
            case "python", "node" -> changes(writtenBy(command.input() + String.join("\n", arguments)));
            default ->
                changes(scripts.getOrDefault(
                        command.folder().resolve(command.words().get(0)), List.of()));
        };
    }

    private static List<String> afterScript(List<String> arguments, List<String> operands) {
        return operands.subList(
                Math.min(operands.size(), Math.max(1, Collections.frequency(arguments, "-e"))), operands.size());
    }

    private static List<Event.Edit> patches(ShellCommand command) {
        if (!Collections.disjoint(command.arguments(), List.of("--dry-run", "--check", "--stat", "--cached"))) {
            return List.of();
        }
        List<Event.Edit> named = inPatch(command.input() + String.join("\n", command.arguments()));
        return named.isEmpty() ? changes(List.of(".")) : named;
    }

    private static List<Event.Edit> git(ShellCommand command, List<String> operands) {
        List<String> arguments = command.arguments();
        List<String> rest = operands.subList(Math.min(1, operands.size()), operands.size());
        List<Event.Edit> everything = changes(List.of("."));
        return switch (operands.isEmpty() ? "" : operands.get(0)) {
            case "apply" -> patches(command);
            case "rm" -> arguments.contains("--cached") ? List.of() : all(Event.Edit.Kind.DELETE, rest);
            case "mv" -> changes(rest);
            case "restore" -> arguments.contains("--staged") ? List.of() : changes(rest);
            case "checkout", "switch" ->
                Collections.disjoint(arguments, List.of("-b", "-B", "-c", "-C"))
                        ? changes(rest.subList(Math.max(0, rest.size() - 1), rest.size()))
                        : List.of();
            case "reset" -> arguments.contains("--hard") ? everything : List.of();
            case "merge", "pull", "rebase", "cherry-pick", "revert", "am" -> everything;
            case "stash" ->
                switch (rest.isEmpty() ? "" : rest.get(0)) {
                    case "list", "show", "drop", "clear" -> List.of();
                    case "pop", "apply" -> all(Event.Edit.Kind.UNSTASH, List.of("."));
                    default -> all(Event.Edit.Kind.STASH, List.of("."));
                };
            default -> List.of();
        };
    }

    /** The files that a program's text names, if it writes any. */
    private static List<String> writtenBy(String program) {
        return WRITES_FILES.matcher(program).find()
                ? QUOTED_FILE
                        .matcher(program)
                        .results()
                        .map(file -> file.group(1))
                        .distinct()
                        .toList()
                : List.of();
    }

    private static List<Event.Edit> changes(List<String> paths) {
        return all(Event.Edit.Kind.CHANGE, paths);
    }

    private static List<Event.Edit> all(Event.Edit.Kind kind, List<String> paths) {
        return paths.stream().map(path -> new Event.Edit(kind, path)).toList();
    }
}
