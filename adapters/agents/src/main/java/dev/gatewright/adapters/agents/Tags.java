package dev.gatewright.adapters.agents;

/** The XML-like tags that hosts put around a tool's result. Nothing inside them is escaped. */
final class Tags {
    private Tags() {}

    /** What stands between the first opening tag and the last closing one, or nothing. */
    static String inside(String text, String tag) {
        int opening = text.indexOf("<" + tag + ">");
        int start = opening + tag.length() + 2;
        int end = text.lastIndexOf("</" + tag + ">");
        return opening < 0 || end < start ? "" : text.substring(start, end);
    }
}
