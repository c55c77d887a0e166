package dev.gatewright.adapters.agents;

import java.util.regex.Pattern;

/**
 * What Claude Code or Qwen Code says of a background task.
 *
 * @param summary names the exit code, if there is one
 * @param output what the task printed, or empty if it is not shown
 */
record TaskNews(String task, String status, String summary, String output) {
    private static final String OPENING = "<task-notification>";
    private static final Pattern EXIT_CODE = Pattern.compile("exit code (-?\\d{1,9})");

    static boolean isIn(String text) {
        return text.contains(OPENING);
    }

    /** Tells of each notification in a text. */
    static void readAll(String text, Events events) {
        for (int at = text.indexOf(OPENING); at >= 0; at = text.indexOf(OPENING, at + 1)) {
            int end = text.indexOf("</task-notification>", at);
            String news = text.substring(at, end < 0 ? text.length() : end);
            String exitCode = Tags.inside(news, "exit-code");
            String summary = exitCode.isEmpty() ? Tags.inside(news, "summary") : "exit code " + exitCode;
            new TaskNews(Tags.inside(news, "task-id"), Tags.inside(news, "status"), summary, "").tell(events);
        }
    }

    void tell(Events events) {
        boolean exited = status.equals("completed") || status.equals("failed");
        Output news = new Output(output, exited ? Output.code(EXIT_CODE, summary) : null, exited && !output.isEmpty());
        events.heard(task, news, exited || status.matches("killed|stopped|cancelled"));
    }
}
