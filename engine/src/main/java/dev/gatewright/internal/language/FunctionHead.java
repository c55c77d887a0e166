package dev.gatewright.internal.language;

import dev.gatewright.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.FunctionDescr;

/** What the annotations before a function say. Drools' own grammar has none there. */
public record FunctionHead(String gate, String name, List<String> owns, boolean exported, String about, String place) {
    private static final Pattern ANNOTATION = Pattern.compile("@(\\w+)(?:\\s*\\(\\s*([^)]*?)\\s*\\))?");
    private static final List<String> KNOWN = List.of("@owns", "@exported", "@about");

    /** Empty for a function without annotations. */
    static Optional<FunctionHead> of(Outline file, FunctionDescr function) {
        return file.annotated().stream()
                .filter(span -> span.end() == function.getStartCharacter())
                .findFirst()
                .map(span -> {
                    Map<String, String> values = valuesIn(file, span);
                    List<String> owns = values.containsKey("@owns")
                            ? List.of(values.get("@owns").strip().split("\\s*,\\s*"))
                            : List.of();
                    return new FunctionHead(
                            file.file().gate(),
                            function.getName(),
                            owns,
                            values.containsKey("@exported"),
                            values.getOrDefault("@about", ""),
                            file.file().place(file.lineOf(span.start())));
                });
    }

    private static Map<String, String> valuesIn(Outline file, Span span) {
        Map<String, String> values = new HashMap<>();
        Matcher found = ANNOTATION.matcher(file.code().text()).region(span.start(), span.end());
        while (found.find()) {
            String name = "@" + found.group(1);
            if (!KNOWN.contains(name)) {
                throw file.error(
                        found.start(), "a function has no annotation `" + name + "`", Spelling.suggest(name, KNOWN));
            }
            String text = name.equals("@exported") ? "" : file.textOf(name, found, 2);
            if (values.put(name, text) != null) {
                throw file.error(found.start(), "`" + name + "` is given twice", "merge them into one");
            }
        }
        return values;
    }
}
