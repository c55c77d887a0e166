package dev.gatewright.adapters.agents;

import dev.gatewright.errors.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A trajectory of mini-swe-agent 1, taken an entry or a message at a time. */
final class MiniSweAgent implements RecordReader {
    private static final Pattern OPENING = Pattern.compile("```bash[ \\t\\r]*+\\n");
    private static final Pattern RETURN_CODE = Pattern.compile("\\A\\s*+<returncode>(-?\\d{1,9})</returncode>");
    private static final String SUBMISSION = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT";

    private final Events events;
    private @Nullable String asked;

    MiniSweAgent(Events events) {
        this.events = events;
    }

    static boolean owns(Fields entry) {
        return entry.name().equals("messages") && entry.has("role");
    }

    @Override
    public void read(Fields entry) {
        switch (entry.name()) {
            case "instance_id" -> events.identify(entry.text(), "");
            case "info" -> {
                events.identify("", entry.get("config").get("environment").text("cwd"));
                // Any other status is a limit, or the name of the exception that ended the run.
                events.interrupted(
                        entry.has("exit_status") && !entry.text("exit_status").equals("Submitted"));
            }
            case "messages" -> {
                if (entry.text("role").equals("assistant")) {
                    asked = fence(entry.text("content"));
                } else if (asked != null) {
                    readReply(asked, entry.text("content"));
                    asked = null;
                } else if (RETURN_CODE.matcher(entry.text("content")).find()) {
                    throw new InputException(
                            events.place(),
                            "this reply follows no command in a `bash` fence",
                            "use a trajectory of mini-swe-agent 1 with its usual templates");
                }
            }
            default -> {}
        }
    }

    private void readReply(String command, String reply) {
        Integer exitCode = Output.code(RETURN_CODE, reply);
        if (exitCode != null
                && reply.contains("</elided_chars>")
                && reply.stripTrailing().endsWith("</output_tail>")) {
            String shown = Tags.inside(reply, "output_head")
                    + Tags.inside(reply, "elided_chars")
                    + Tags.inside(reply, "output_tail");
            events.ran(new ShellCall(command, ""), new Output(shown, exitCode, true));
        } else if (exitCode != null || reply.contains("timed out") || command.contains(SUBMISSION)) {
            String shown =
                    reply.contains("<output>") ? Tags.inside(reply, "output").stripLeading() : reply;
            events.ran(
                    new ShellCall(command, ""),
                    exitCode == null && reply.contains("timed out")
                            ? Output.interrupted(shown)
                            : new Output(shown, exitCode, exitCode != null));
        }
    }

    /** The command of a message. Whether it was run, only the reply tells. */
    private static @Nullable String fence(String message) {
        Matcher opening = OPENING.matcher(message);
        int end = opening.find() ? message.indexOf("\n```", opening.end() - 1) : -1;
        return end < 0 ? null : message.substring(opening.end() - 1, end);
    }
}
