package dev.gatewright.hooks;

import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.json.JsonText;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.SafeText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** The JSON that a host is answered with. All three hosts read these same keys. */
final class Replies {
    /** Lets the agent stop, and says nothing. */
    static final String SILENT = "{}";

    private static final int MAX_LINES = 3;

    private Replies() {}

    /** Lets the agent stop, and tells the person that its work was not checked. */
    static String failure(Throwable failure) {
        if (failure instanceof GatewrightException refusal) {
            return failure(refusal.problems().get(0).toString());
        }
        return failure(
                failure instanceof OutOfMemoryError
                        ? "out of memory; give Java more heap (JAVA_OPTS=-Xmx2g)"
                        : failure.toString());
    }

    /** As {@link #failure(Throwable)}, for a problem in words. */
    static String failure(String problem) {
        return tell("Gatewright failed, so this work is NOT checked: " + SafeText.line(problem));
    }

    /** Sends the agent back to work. */
    static String block(List<Finding> rulings, StopFacts facts) {
        List<String> lines = rulings.stream()
                .filter(ruling -> ruling.effect() == Effect.BLOCK)
                .map(ruling -> facts.behind(ruling).orElse(ruling))
                .map(finding -> seen(finding) + " " + finding.remedy() + command(finding))
                .toList();
        Map<String, String> reply = new LinkedHashMap<>();
        reply.put("decision", "block");
        reply.put("reason", Transcript.BLOCK_OPENING + list(lines));
        return JsonText.line(reply);
    }

    /** Lets the agent stop. The strongest ruling says why, and the others what stands. */
    static String release(List<Finding> rulings, StopFacts facts) {
        if (rulings.isEmpty()) {
            return SILENT;
        }
        Finding why = rulings.get(0);
        List<String> lines = rulings.stream()
                .map(ruling -> facts.behind(ruling).orElse(ruling))
                .filter(finding -> !finding.equals(why))
                .map(finding -> seen(finding) + command(finding))
                .toList();
        return tell(SafeText.line("Gatewright: " + why.message() + ". " + why.remedy()) + list(lines));
    }

    private static String tell(String message) {
        return JsonText.line(Map.of("systemMessage", message));
    }

    /** A transcript's revisions are only counts, so the file that was edited last is named too. */
    private static String seen(Finding finding) {
        String edit = meta(finding, "last_edit")
                .filter(path -> !path.equals("."))
                .map(path -> " (last edit: " + path + ")")
                .orElse("");
        return finding.message() + edit + ".";
    }

    private static String command(Finding finding) {
        return meta(finding, "command").map(line -> " Command: `" + line + "`").orElse("");
    }

    /** Of the first cited fact that has it. */
    private static Optional<String> meta(Finding finding, String key) {
        return finding.evidence().stream()
                .map(fact -> fact.meta().get(key))
                .filter(Objects::nonNull)
                .findFirst()
                .map(Texts::show);
    }

    private static String list(List<String> lines) {
        List<String> distinct = lines.stream().distinct().toList();
        String more = distinct.size() > MAX_LINES ? "\n- and " + (distinct.size() - MAX_LINES) + " more" : "";
        return distinct.stream()
                .limit(MAX_LINES)
                .map(line -> "\n- " + SafeText.line(line))
                .collect(Collectors.joining("", "", more));
    }
}
