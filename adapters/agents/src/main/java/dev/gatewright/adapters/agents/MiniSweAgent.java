package dev.gatewright.adapters.agents;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A trajectory of mini-swe-agent 1, taken an entry or a message at a time. */
final class MiniSweAgent {
    private static final Pattern OPENING = Pattern.compile("```bash[ \\t\\r]*+\\n");
    private static final Pattern RETURN_CODE = Pattern.compile("\\A\\s*+<returncode>(-?\\d{1,9})</returncode>");
    private static final String SUBMISSION = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT";

    private final History history;
    private String command = "";

    MiniSweAgent(History history) {
        this.history = history;
    }

    static boolean owns(Fields entry) {
        return entry.name().equals("messages") && entry.has("role");
    }

    void read(Fields entry) {
        switch (entry.name()) {
            case "instance_id" -> history.identify(entry.text(), "");
            case "info" -> {
                history.identify("", entry.get("config").get("environment").text("cwd"));
                // Any other status is a limit, or the name of the exception that ended the run.
                history.interrupted(
                        entry.has("exit_status") && !entry.text("exit_status").equals("Submitted"));
            }
            case "messages" -> {
                if (entry.text("role").equals("assistant")) {
                    command = onlyFence(entry.text("content"));
                } else if (!command.isEmpty()) {
                    readReply(entry.text("content"));
                    command = "";
                }
            }
            default -> {}
        }
    }

    private void readReply(String reply) {
        Integer exitCode = Output.code(RETURN_CODE, reply);
        if (exitCode != null
                && reply.contains("</elided_chars>")
                && reply.stripTrailing().endsWith("</output_tail>")) {
            String shown = Tags.inside(reply, "output_head")
                    + Tags.inside(reply, "elided_chars")
                    + Tags.inside(reply, "output_tail");
            history.ran(command, "", new Output(shown, exitCode, true));
        } else if (exitCode != null || reply.contains("timed out") || command.contains(SUBMISSION)) {
            String shown =
                    reply.contains("<output>") ? Tags.inside(reply, "output").stripLeading() : reply;
            history.ran(command, "", new Output(shown, exitCode, exitCode != null));
        }
    }

    /** The command of a message. With none or several, nothing runs. */
    private static String onlyFence(String message) {
        Matcher opening = OPENING.matcher(message);
        if (!opening.find()) {
            return "";
        }
        int start = opening.end();
        int end = message.indexOf("\n```", start);
        boolean another =
                end >= 0 && opening.find(end + "\n```".length()) && message.indexOf("\n```", opening.end()) >= 0;
        return end < 0 || another ? "" : message.substring(start, end);
    }
}
