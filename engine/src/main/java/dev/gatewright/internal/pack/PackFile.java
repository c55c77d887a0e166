package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * One file of a pack.
 *
 * @param path from the pack's root, such as {@code shadowing/shadowing.drl}
 * @param origin what errors call it: its path on disk, if it has one
 * @param text with {@code \n} for every line end, so that a checkout on Windows has the same digest
 */
public record PackFile(String path, String origin, String text) {
    /** How the origin of a file that ships with Gatewright starts. */
    public static final String BUILT_IN = "built-in:";

    private static final Pattern NOT_CODE = Pattern.compile("\"[^\"]*\"|//.*");

    /** What a file is for, by its name in any letter case. */
    public enum Role {
        GATE,
        RULES,
        SENTENCES,
        VOCABULARY,
        CASES,
        OTHER;

        static Role of(String fileName) {
            String name = fileName.toLowerCase(Locale.ROOT);
            String suffix = name.substring(name.lastIndexOf('.') + 1);
            return switch (suffix) {
                case "drl" -> RULES;
                case "dslr" -> SENTENCES;
                case "dsl" -> VOCABULARY;
                case "yaml", "yml", "json" -> name.equals("gate." + suffix) ? GATE : CASES;
                default -> OTHER;
            };
        }
    }

    public PackFile {
        text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** A file that ships beside a class of the engine. */
    public static PackFile resource(Class<?> beside, String name) {
        try (InputStream stream = beside.getResourceAsStream(name)) {
            byte[] bytes = Objects.requireNonNull(stream, name).readAllBytes();
            return new PackFile(name, BUILT_IN + name, new String(bytes, UTF_8));
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    public boolean holdsRules() {
        return role() == Role.RULES || role() == Role.SENTENCES;
    }

    /** Whether it has a {@code declare} of this name. */
    public boolean declares(String type) {
        return Pattern.compile("\\bdeclare\\s+(?:enum\\s+)?" + Pattern.quote(type) + "\\b")
                .matcher(text)
                .find();
    }

    /** The id of the gate whose folder holds it; empty at the pack's root. */
    public String gate() {
        return path.substring(0, Math.max(0, path.indexOf('/')));
    }

    public Role role() {
        return Role.of(path.substring(path.lastIndexOf('/') + 1));
    }

    public String place(int line) {
        return origin + ":" + line;
    }

    /** The place of the first line from {@code first} to {@code last} whose code has a word; else that of the first. */
    public String placeOf(String word, int first, int last) {
        Pattern whole = Pattern.compile("(?<![\\w$])(?:get|is)?" + Pattern.quote(word) + "(?!\\w)", CASE_INSENSITIVE);
        Pattern exact = Pattern.compile(whole.pattern());
        List<String> lines = text.lines().toList();
        for (Pattern pattern : List.of(exact, whole)) {
            for (int line = Math.max(1, first); line <= Math.min(last, lines.size()); line++) {
                if (pattern.matcher(NOT_CODE.matcher(lines.get(line - 1)).replaceAll(""))
                        .find()) {
                    return place(line);
                }
            }
        }
        return place(first);
    }

    /** The place of the first line of a rule whose code has a word; else the rule's own. */
    public String placeOf(String word, RuleSpec rule) {
        return placeOf(word, rule.line(), rule.endLine());
    }

    public PackFile withText(String newText) {
        return new PackFile(path, origin, newText);
    }
}
