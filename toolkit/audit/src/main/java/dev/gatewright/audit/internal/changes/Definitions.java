package dev.gatewright.audit.internal.changes;

import static java.util.stream.Collectors.joining;

import dev.gatewright.audit.internal.changes.Part.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a file that has compiled into its functions, declarations and sentences. Rules are left out. */
final class Definitions {
    private static final String HEADER = "imports";
    private static final Pattern FUNCTION = Pattern.compile("(?:@.*\\s)?function\\s[^(]*?(\\w+)\\s*\\(.*");
    private static final Pattern DECLARATION = Pattern.compile("declare\\s+(?:enum\\s+)?([\\w.]+).*");
    private static final Pattern RULE = Pattern.compile("rule\\s+[\"'\\w].*");
    private static final Pattern SENTENCE = Pattern.compile("\\[[^]]*](?:\\[[^]]*])?\\s*(.*?)\\s*(?<!\\\\)=.*");
    /** A blank, or a word that is a pattern. */
    private static final Pattern NOT_FIXED = Pattern.compile("\\{[^}]*}+|[^\\s{]*[?|()*+\\\\][^\\s{]*");

    private final String path;
    private final List<Part> parts = new ArrayList<>();
    private List<String> open = new ArrayList<>();

    private Definitions(String path) {
        this.path = path;
    }

    static List<Part> inRules(String path, String text) {
        Definitions file = new Definitions(path);
        file.start(Kind.DECLARATION, HEADER, 0);
        List<String> lines = text.lines().toList();
        List<String> annotations = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip();
            Matcher function = FUNCTION.matcher(line);
            Matcher declaration = DECLARATION.matcher(line);
            if (function.matches()) {
                file.start(Kind.FUNCTION, function.group(1), index);
            } else if (declaration.matches()) {
                file.start(Kind.DECLARATION, declaration.group(1), index);
            } else if (line.startsWith("import ")) {
                file.start(Kind.DECLARATION, HEADER, index);
            } else if (RULE.matcher(line).matches()) {
                file.open = new ArrayList<>();
            }
            if (isCode(line)) {
                annotations.add(line);
            }
            // One in the margin may be that of a function yet to come.
            if (isCode(line) && (function.matches() || !lines.get(index).startsWith("@"))) {
                file.open.addAll(annotations);
                annotations.clear();
            }
        }
        return file.parts.stream().filter(part -> !part.lines().isEmpty()).toList();
    }

    static List<Part> inVocabulary(String path, String text) {
        Definitions file = new Definitions(path);
        List<String> lines = text.lines().map(String::strip).toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (line.startsWith("[")) {
                Matcher sentence = SENTENCE.matcher(line);
                file.start(Kind.SENTENCE, sentence.matches() ? sentence.group(1) : line, index);
            }
            if (isCode(line) && !line.startsWith("#")) {
                file.open.add(line);
            }
        }
        return file.parts;
    }

    static boolean isCode(String strippedLine) {
        return !strippedLine.isEmpty() && !strippedLine.startsWith("//");
    }

    /** Whether the text of {@code user} calls a function or says a sentence. In doubt, it does. */
    static boolean uses(Part user, Part used) {
        PartKey key = used.key();
        boolean isInReach = key.gate().isEmpty()
                || key.gate().equals(user.key().gate())
                || used.text().contains("@exported");
        if (key.kind() == Kind.FUNCTION) {
            return isInReach
                    && user.text().contains(key.name())
                    && Pattern.compile("\\b" + key.name() + "\\s*\\(")
                            .matcher(user.text())
                            .find();
        }
        if (key.kind() != Kind.SENTENCE || user.key().kind() != Kind.RULE || !isInReach) {
            return false;
        }
        String wording =
                Stream.of(NOT_FIXED.split(key.name(), -1)).map(Pattern::quote).collect(joining(".*"));
        return user.lines().stream().anyMatch(Pattern.compile(wording).asMatchPredicate());
    }

    private void start(Kind kind, String name, int index) {
        open = new ArrayList<>();
        parts.add(new Part(new PartKey(Parts.gateOf(path), kind, name), null, open, path + ":" + (index + 1)));
    }
}
