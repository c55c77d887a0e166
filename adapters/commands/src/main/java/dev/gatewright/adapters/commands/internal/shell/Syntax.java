package dev.gatewright.adapters.commands.internal.shell;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The structure of a command line. Nothing is expanded, and text that a shell would refuse is read as far as it goes. */
final class Syntax {
    /** What follows a pipeline. */
    enum Joint {
        AND,
        OR,
        THEN,
        BACKGROUND
    }

    record Pipeline(List<Stage> stages, Joint joint) {}

    /** A simple command, or a group in parentheses or braces. */
    static final class Stage {
        final List<String> words = new ArrayList<>();
        /** The same words with their quotes. */
        final List<String> written = new ArrayList<>();

        final List<String> writes = new ArrayList<>();
        final StringBuilder input = new StringBuilder();
        List<Pipeline> group = List.of();
        boolean subshell;
        boolean errorsDropped;
        /** Those before it, such as {@code then} and {@code !}. */
        final Set<String> keywords = new HashSet<>();

        @Nullable
        String output;
    }

    private record HereDocument(String end, Stage stage) {}

    private static final int DEEPEST = 20;
    private static final Set<String> KEYWORDS = Set.of("if", "then", "else", "elif", "do", "while", "until", "!");
    private static final Pattern REDIRECTION = Pattern.compile("(\\d?|&)(<<<|<<-?|>>|>&|<&|>\\||>|<)");

    private final String text;
    private final Matcher redirection;
    private final Deque<HereDocument> hereDocuments = new ArrayDeque<>();
    private int at;

    private Syntax(String text) {
        this.text = text;
        this.redirection = REDIRECTION.matcher(text);
    }

    static List<Pipeline> parse(String commandLine) {
        return new Syntax(commandLine).pipelines(0);
    }

    private List<Pipeline> pipelines(int depth) {
        List<Pipeline> pipelines = new ArrayList<>();
        List<Stage> stages = new ArrayList<>();
        while (at < text.length()) {
            Stage stage = stage(depth);
            boolean blank = stage.words.isEmpty() && stage.group.isEmpty() && stage.writes.isEmpty();
            if (!blank) {
                stages.add(stage);
            }
            if (!text.startsWith("||", at) && (take("|&") || take("|"))) {
                continue;
            }
            boolean closes = take(")") || take("}");
            Joint joint = closes ? Joint.THEN : joint();
            if (!blank) {
                pipelines.add(new Pipeline(stages, joint));
                stages = new ArrayList<>();
            }
            if (closes && depth > 0) {
                break;
            }
        }
        return pipelines;
    }

    private Joint joint() {
        if (take("&&")) {
            return Joint.AND;
        }
        if (take("||")) {
            return Joint.OR;
        }
        if (take("&")) {
            return Joint.BACKGROUND;
        }
        if (take("\n")) {
            readHereDocuments();
        } else {
            take(";");
        }
        return Joint.THEN;
    }

    private Stage stage(int depth) {
        Stage stage = new Stage();
        for (skipBlanks(); at < text.length(); skipBlanks()) {
            char next = text.charAt(at);
            if (redirection.region(at, text.length()).lookingAt()) {
                redirect(stage);
            } else if (";&|)\n".indexOf(next) >= 0 || (next == '}' && stage.words.isEmpty())) {
                break;
            } else if (next == '(' || (next == '{' && stage.words.isEmpty())) {
                at++;
                stage.subshell = next == '(';
                stage.group = depth < DEEPEST ? pipelines(depth + 1) : List.of();
            } else {
                int start = at;
                String word = word();
                if (!stage.words.isEmpty() || !KEYWORDS.contains(word)) {
                    stage.words.add(word);
                    stage.written.add(text.substring(start, at));
                } else {
                    stage.keywords.add(word);
                }
            }
        }
        return stage;
    }

    private void redirect(Stage stage) {
        boolean errorsOnly = redirection.group(1).equals("2");
        String operator = redirection.group(2);
        at = redirection.end();
        skipBlanks();
        String target = word();
        switch (operator) {
            case "<<", "<<-" -> hereDocuments.add(new HereDocument(target, stage));
            case ">", ">>", ">|" -> {
                stage.writes.add(target);
                stage.errorsDropped |= errorsOnly;
                stage.output = errorsOnly ? stage.output : target;
            }
            default -> {}
        }
    }

    private void readHereDocuments() {
        while (!hereDocuments.isEmpty() && at < text.length()) {
            int end = endOf('\n');
            String line = text.substring(at, end);
            at = Math.min(end + 1, text.length());
            if (line.strip().equals(hereDocuments.getFirst().end())) {
                hereDocuments.removeFirst();
            } else {
                hereDocuments.getFirst().stage().input.append(line).append('\n');
            }
        }
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        boolean quoted = false;
        while (at < text.length() && (quoted || " \t\r\n;&|()<>".indexOf(text.charAt(at)) < 0)) {
            char next = text.charAt(at++);
            if (next == '"') {
                quoted = !quoted;
            } else if (next == '\'' && !quoted) {
                word.append(upTo('\''));
            } else if (next == '`') {
                word.append('`').append(upTo('`')).append('`');
            } else if (next == '$' && text.startsWith("(", at)) {
                word.append('$').append(substitution());
            } else if (next == '\\' && at < text.length() && (!quoted || "\"\\$`\n".indexOf(text.charAt(at)) >= 0)) {
                char escaped = text.charAt(at++);
                word.append(escaped == '\n' ? "" : String.valueOf(escaped));
            } else {
                word.append(next);
            }
        }
        return word.toString();
    }

    private String substitution() {
        int start = at;
        int open = 0;
        do {
            char next = text.charAt(at++);
            open += next == '(' ? 1 : next == ')' ? -1 : 0;
        } while (open > 0 && at < text.length());
        return text.substring(start, at);
    }

    private String upTo(char closing) {
        int end = endOf(closing);
        String inside = text.substring(at, end);
        at = Math.min(end + 1, text.length());
        return inside;
    }

    private void skipBlanks() {
        boolean skipped = true;
        while (skipped) {
            skipped = take(" ") || take("\t") || take("\r") || take("\\\n") || take("\\\r\n");
        }
        if (text.startsWith("#", at)) {
            at = endOf('\n');
        }
    }

    private int endOf(char closing) {
        int end = text.indexOf(closing, at);
        return end < 0 ? text.length() : end;
    }

    private boolean take(String token) {
        boolean there = text.startsWith(token, at);
        at += there ? token.length() : 0;
        return there;
    }
}
