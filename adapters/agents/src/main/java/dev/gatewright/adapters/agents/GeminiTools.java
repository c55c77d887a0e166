package dev.gatewright.adapters.agents;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the results of Gemini CLI's tools mean, whether its stream, a saved chat or a hook reports them. */
final class GeminiTools {
    private static final Pattern EXIT_CODE =
            Pattern.compile("(?m)^(?:Exit Code|Command exited with code): (-?\\d{1,9})");
    private static final Pattern BACKGROUND =
            Pattern.compile("\\A\\s*+Command (?:is running in|moved to) background\\W*+PID: (\\d++)");
    private static final Pattern KILLED = Pattern.compile(
            "(?m)^(?:Command (?:was (?:automatically )?cancelled|cancelled|terminated by)|Signal: [\\dS])");
    private static final Pattern WRAPPING = Pattern.compile(
            "(?m)</?untrusted_context>|^Output: |\\AOutput too large\\..*+|^Full Log Output:$|^Process Group PGID: .*+");
    private static final Pattern START_LEFT_OUT = Pattern.compile("\\A\\s*+Showing last \\d++ of \\d++ lines:");
    private static final Pattern EXITED = Pattern.compile(
            "(?ms)^- \\[PID (\\d++)] EXITED: `.*?`(?: \\(Exit Code: (\\d{1,9})\\))?(?: \\(Signal: \\w++\\))?$");

    /**
     * @param display what the person was shown, which for an edit holds the file before it
     * @param usualCode the exit code where the text names none
     */
    record Result(
            String text,
            Fields display,
            boolean failed,
            @Nullable Integer usualCode) {}

    private final Events events;

    GeminiTools(Events events) {
        this.events = events;
    }

    void ended(ToolCall call, Result result) {
        if (call.tool().equals("run_shell_command")) {
            ran(call, plain(result), result.usualCode());
        } else if (!result.failed()) {
            switch (call.tool()) {
                case "write_file", "replace", "edit" -> events.edited(editOf(call, result.display()));
                case "read_background_output" -> {
                    String shown = START_LEFT_OUT.matcher(plain(result)).replaceFirst(Output.CUT_MARK);
                    // Nothing here says whether the command has ended.
                    events.heard(call.input().id("pid"), new Output(shown, null, false), false);
                }
                case "list_background_processes" ->
                    EXITED.matcher(result.text()).results().forEach(process -> {
                        Integer exitCode = process.group(2) == null ? null : Integer.valueOf(process.group(2));
                        events.heard(process.group(1), new Output("", exitCode, false), true);
                    });
                default -> {}
            }
        }
    }

    /** Qwen Code's tools for editing are these too. */
    static FileEdit editOf(ToolCall call, Fields display) {
        Fields input = call.input();
        String path = input.text("file_path", "notebook_path");
        String original = display.text("originalContent");
        if (input.has("new_string")) {
            FileEdit.Hunk hunk = new FileEdit.Hunk(input.text("old_string"), input.text("new_string"));
            return new FileEdit(Event.Edit.Kind.CHANGE, path, "", List.of(hunk), original.isEmpty() ? null : original);
        }
        if (!original.isEmpty()) {
            FileEdit.Hunk hunk = new FileEdit.Hunk(original, display.text("newContent"));
            return new FileEdit(Event.Edit.Kind.CHANGE, path, "", List.of(hunk), original);
        }
        if (!call.tool().equals("write_file")) {
            return new FileEdit(Event.Edit.Kind.CHANGE, path, "");
        }
        return display.has("newContent")
                ? FileEdit.created(path, "", display.text("newContent"))
                : new FileEdit(Event.Edit.Kind.WRITE, path, "");
    }

    private static String plain(Result result) {
        return WRAPPING.matcher(result.text()).replaceAll("");
    }

    private void ran(ToolCall call, String text, @Nullable Integer usualCode) {
        ShellCall shell = call.shell(call.input().text("dir_path", "directory"));
        Matcher background = BACKGROUND.matcher(text);
        if (background.find()) {
            events.started(background.group(1), shell, "");
        } else if (KILLED.matcher(text).find()) {
            events.ran(shell, Output.interrupted(text));
        } else if (call.input().flag("is_background")) {
            events.ran(shell, new Output(text, null, false));
        } else {
            Integer named = Output.lastCode(EXIT_CODE, text);
            events.ran(shell, new Output(text, named == null ? usualCode : named, true));
        }
    }
}
