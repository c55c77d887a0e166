package dev.gatewright.adapters.agents;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pairs Qwen Code's tool calls with their results, which read alike in its stream and in a saved chat. */
final class QwenTools {
    private static final Pattern BACKGROUND = Pattern.compile("\\ABackground shell (?:started\\.\\nid: )?(\\w++)");
    private static final Pattern OUTPUT_FILE = Pattern.compile("(?m)^output file: (.++)");
    private static final Pattern KILLED =
            Pattern.compile("\\ACommand (?:timed out|was cancelled)|(?m:^Signal: [\\dS])");
    private static final Pattern EXIT_CODE = Pattern.compile("(?m)^Exit Code: (-?\\d{1,9})");
    /** It repeats the command, whose words must not be taken for output. */
    private static final Pattern HEADER = Pattern.compile("(?ms)^Command: .*?^Directory: [^\\n]*+\\nOutput: ");

    private static final Pattern FOOTER = Pattern.compile("\\nError: .*+\\nExit Code: .*+\\nSignal: .*+(?:\\n.*+)?\\z");

    private final Events events;
    private final Map<String, ToolCall> calls = new HashMap<>();

    QwenTools(Events events) {
        this.events = events;
    }

    void called(String id, ToolCall call) {
        calls.put(id, call);
    }

    /**
     * @param display what the person was shown, where it is kept
     * @param folder where the agent works, or empty for the workspace
     */
    void answered(String id, String text, boolean failed, Fields display, String folder) {
        ToolCall call = calls.remove(id);
        if (call == null || !events.isNew(id)) {
            return;
        }
        Fields input = call.input();
        if (call.tool().equals("run_shell_command")) {
            ran(call.shell(input.has("directory") ? input.text("directory") : folder), text, failed);
        } else if (!failed && call.tool().matches("write_file|edit|notebook_edit")) {
            events.edited(GeminiTools.editOf(call, display));
        } else if (!failed && call.tool().equals("read_file") && events.isLog(input.text("file_path"))) {
            events.ran(ShellCall.viewing(input.text("file_path")), new Output(text, null, true));
        }
    }

    private void ran(ShellCall shell, String text, boolean failed) {
        Matcher background = BACKGROUND.matcher(text);
        Matcher header = HEADER.matcher(text);
        String printed = FOOTER.matcher(header.find() ? text.substring(header.end()) : text)
                .replaceFirst("");
        Integer named = Output.lastCode(EXIT_CODE, text);
        if (!failed && background.find()) {
            Matcher file = OUTPUT_FILE.matcher(text);
            events.started(background.group(1), shell, file.find() ? file.group(1) : "");
        } else if (KILLED.matcher(text).find()) {
            events.ran(shell, Output.interrupted(printed));
        } else if (named != null || !failed) {
            // An error with no exit code is a call that was refused.
            events.ran(shell, new Output(printed, named == null ? Integer.valueOf(0) : named, true));
        }
    }
}
