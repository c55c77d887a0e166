package dev.gatewright.internal.pack;

import dev.gatewright.Effect;
import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One rule of a pack.
 *
 * @param index its place among the pack's rules, by which Drools knows it
 * @param file its path from the pack's root
 * @param salience higher fires first; derived, in a pack that has a gate of format 2
 * @param otherwise whether it fires only where no rule above it in its chain has
 * @param finding the one finding that it can give, if any
 * @param owns the fields that it declares, such as {@code SuiteRun.scope}
 * @param matches the fact and conclusion types in its conditions
 * @param needs those of {@code matches} without which it cannot fire
 * @param settings the settings in its conditions
 * @param reads the owned fields that its bytecode reads
 * @param concludes the conclusion types that its bytecode makes
 */
public record RuleSpec(
        int index,
        String gate,
        String name,
        String file,
        int line,
        int endLine,
        int salience,
        boolean otherwise,
        @Nullable Gives finding,
        List<String> owns,
        List<String> matches,
        List<String> needs,
        List<String> settings,
        List<String> reads,
        List<String> concludes) {

    /** What {@code @finding}, {@code @effect} and {@code @remedy} declare. */
    public record Gives(String code, Effect effect, String remedy) {}

    /** What Drools calls a rule: by its number in its gate while compiling, and by its index in a network. */
    public static String compiledName(int index) {
        return "r" + index;
    }

    /** What Drools takes for the name of a rule's file, which is all that its errors say about where they are. */
    public static String label(String gate, int number) {
        return "rule:" + gate + ":" + number;
    }

    public static int indexOf(String compiledName) {
        return Integer.parseInt(compiledName, 1, compiledName.length(), 10);
    }

    public static RuleSpec read(int index, Node json) {
        Gives finding = json.has("finding")
                ? new Gives(
                        json.get("finding").text(),
                        Effect.valueOf(json.get("effect").text().toUpperCase(Locale.ROOT)),
                        json.get("remedy").text())
                : null;
        return new RuleSpec(
                index,
                json.get("gate").text(),
                json.get("name").text(),
                json.get("file").text(),
                (int) json.get("line").whole(),
                (int) json.get("end_line").whole(),
                (int) json.get("salience").whole(),
                json.get("otherwise").flagOr(false),
                finding,
                json.get("owns").texts(),
                json.get("matches").texts(),
                json.get("needs").texts(),
                json.get("settings").texts(),
                json.get("reads").texts(),
                json.get("concludes").texts());
    }

    /** This rule, with what its bytecode showed. */
    public RuleSpec observed(List<String> fieldsRead, List<String> typesMade) {
        return new RuleSpec(
                index,
                gate,
                name,
                file,
                line,
                endLine,
                salience,
                otherwise,
                finding,
                owns,
                matches,
                needs,
                settings,
                fieldsRead,
                typesMade);
    }

    /** This rule at another index, as in another pack. */
    public RuleSpec at(int other) {
        return new RuleSpec(
                other, gate, name, file, line, endLine, salience, otherwise, finding, owns, matches, needs, settings,
                reads, concludes);
    }

    public RuleSpec withSalience(int derived) {
        return new RuleSpec(
                index, gate, name, file, line, endLine, derived, otherwise, finding, owns, matches, needs, settings,
                reads, concludes);
    }

    /** {@code gate/file.drl:line}. */
    public String place() {
        return file + ":" + line;
    }

    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", name);
        json.put("gate", gate);
        json.put("file", file);
        json.put("line", line);
        json.put("end_line", endLine);
        json.put("salience", salience);
        if (otherwise) {
            json.put("otherwise", true);
        }
        if (finding != null) {
            json.put("finding", finding.code());
            json.put("effect", finding.effect().id());
            json.put("remedy", finding.remedy());
        }
        json.put("owns", owns);
        json.put("reads", reads);
        json.put("matches", matches);
        json.put("needs", needs);
        json.put("settings", settings);
        json.put("concludes", concludes);
        return json;
    }
}
