package dev.gatewright.adapters.agents;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gemini CLI's stream-json, and the tools that its hooks report too. */
final class Gemini {
    private static final Pattern EXIT_CODE =
            Pattern.compile("(?m)^(?:Exit Code|Command exited with code): (-?\\d{1,9})");
    private static final Pattern UNFINISHED = Pattern.compile(
            "(?m)^(?:Command (?:was (?:automatically )?cancelled|cancelled|is running in background|moved to background|terminated by)|Signal: [\\dS])");
    private static final Pattern WRAPPING = Pattern.compile("(?m)</?untrusted_context>|^Output: ");

    /** A call of the shell, or of a tool that edits. */
    record Call(String tool, String subject, String folder, boolean background) {
        static Call of(String tool, Fields parameters) {
            return new Call(
                    tool,
                    parameters.text("command", "file_path"),
                    parameters.text("dir_path", "directory"),
                    parameters.flag("is_background"));
        }

        /** Adds it to a history. {@code usualCode} is the exit code where the text names none. */
        void ended(Events events, String text, boolean failed, @Nullable Integer usualCode) {
            if (tool.equals("run_shell_command")) {
                String plain = WRAPPING.matcher(text).replaceAll("");
                boolean ended = !background && !UNFINISHED.matcher(plain).find();
                Integer named = Output.code(EXIT_CODE, plain);
                events.ran(
                        new ShellCall(subject, folder),
                        new Output(plain, !ended ? null : named == null ? usualCode : named, ended));
            } else if (!failed && tool.matches("write_file|replace|edit")) {
                events.edited(new FileEdit(
                        tool.equals("write_file") ? Event.Edit.Kind.WRITE : Event.Edit.Kind.CHANGE, subject, ""));
            }
        }
    }

    private final Events events;
    private final Map<String, Call> calls = new HashMap<>();

    Gemini(Events events) {
        this.events = events;
    }

    static boolean owns(Fields record) {
        return switch (record.text("type")) {
            case "init" -> record.has("session_id");
            case "tool_use", "tool_result" -> record.has("tool_id");
            default -> false;
        };
    }

    void read(Fields record) {
        boolean failed = record.text("status").equals("error");
        switch (record.text("type")) {
            case "init" -> events.identify(record.text("session_id"), "");
            case "message" -> {
                if (record.text("role").equals("user")) {
                    events.prompted("");
                }
            }
            case "tool_use" ->
                calls.put(record.text("tool_id"), Call.of(record.text("tool_name"), record.get("parameters")));
            case "tool_result" -> {
                Call call = calls.remove(record.text("tool_id"));
                Fields error = record.get("error");
                boolean refused =
                        error.text("type").matches("(?i).*(policy|permission|denied|invalid|not_registered).*");
                // "success" means that the tool worked, whatever the command's exit code was.
                if (call != null && !refused) {
                    String output = record.text("output");
                    call.ended(
                            events,
                            output.isEmpty() ? error.text("message") : output,
                            failed,
                            failed ? Integer.valueOf(1) : null);
                }
            }
            case "error" -> events.interrupted(!record.text("severity").equals("warning"));
            case "result" -> events.interrupted(failed);
            default -> {}
        }
    }
}
