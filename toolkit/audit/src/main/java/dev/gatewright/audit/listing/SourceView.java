package dev.gatewright.audit.listing;

import dev.gatewright.ListedRule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shows the lines of a rule file, numbered and highlighted. Each line is either a rule's or among the rest. */
final class SourceView {
    /** Each group's name is the class that colours it. */
    private static final Pattern TOKEN = Pattern.compile("(?<comment>//.*|/\\*.*?\\*/)"
            + "|(?<string>\"(?:[^\"\\\\]++|\\\\.)*+\"?)"
            + "|(?<annotation>@\\w++)"
            + "|(?<variable>\\$\\w++)"
            + "|\\b(?<keyword>rule|when|then|end|salience|declare|enum|function|import|not|exists|forall|from|accumulate"
            + "|latest(?= [A-Z])|earliest(?= [A-Z])|by|groupby|eval|and|or|in|insert|new|return|for|if|else|null|true|false)\\b"
            + "|\\b(?<type>[A-Z]\\w*+)");

    private static final List<String> KINDS = List.of("comment", "string", "annotation", "variable", "keyword", "type");

    private final String path;
    private final List<String> lines;

    /** {@code kind} is the class that colours it, or empty. */
    record Token(String kind, String text) {}

    record Line(int number, List<Token> tokens) {}

    record Rest(String path, List<Line> lines) {}

    SourceView(String path, Map<String, String> files) {
        this.path = path;
        this.lines = Objects.requireNonNull(files.get(path)).lines().toList();
    }

    /** A rule, with the comment above it. */
    List<Line> of(ListedRule rule) {
        return show(linesOf(rule));
    }

    /** All that the file holds beside these rules; nothing if that is blank. */
    Optional<Rest> rest(List<ListedRule> rules) {
        BitSet rest = new BitSet();
        rest.set(0, lines.size());
        rules.stream().filter(rule -> rule.file().equals(path)).forEach(rule -> rest.andNot(linesOf(rule)));
        rest.andNot(droppedRules(rest));
        for (int index = 0; index < lines.size(); index++) {
            if (lines.get(index).isBlank() && (index == 0 || !rest.get(index - 1))) {
                rest.clear(index);
            }
        }
        return rest.isEmpty() ? Optional.empty() : Optional.of(new Rest(path, show(rest)));
    }

    /** A rule that an extension took out is still in its file, and must not look as if it were in force. */
    private BitSet droppedRules(BitSet rest) {
        BitSet dropped = new BitSet();
        int start = -1;
        for (int index : rest.stream().toArray()) {
            String line = lines.get(index).strip();
            if (line.startsWith("rule \"")) {
                start = index;
            } else if (start >= 0 && line.equals("end")) {
                dropped.or(linesOf(start + 1, index + 1));
                start = -1;
            }
        }
        return dropped;
    }

    private BitSet linesOf(ListedRule rule) {
        return linesOf(rule.line(), rule.endLine());
    }

    private BitSet linesOf(int line, int endLine) {
        int first = line - 1;
        while (first > 0 && isComment(lines.get(first - 1).strip())) {
            first--;
        }
        BitSet span = new BitSet();
        span.set(first, Math.min(endLine, lines.size()));
        return span;
    }

    private static boolean isComment(String line) {
        return line.startsWith("//") || line.startsWith("/*") || line.startsWith("*");
    }

    private List<Line> show(BitSet shown) {
        return shown.stream()
                .mapToObj(index -> new Line(index + 1, tokensOf(lines.get(index))))
                .toList();
    }

    private static List<Token> tokensOf(String line) {
        List<Token> tokens = new ArrayList<>();
        Matcher token = TOKEN.matcher(line);
        int from = 0;
        while (token.find()) {
            String kind = KINDS.stream()
                    .filter(name -> token.group(name) != null)
                    .findFirst()
                    .orElseThrow();
            tokens.add(new Token("", line.substring(from, token.start())));
            tokens.add(new Token(kind, token.group()));
            from = token.end();
        }
        tokens.add(new Token("", line.substring(from)));
        return tokens;
    }
}
