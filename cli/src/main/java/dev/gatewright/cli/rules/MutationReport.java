package dev.gatewright.cli.rules;

import static dev.gatewright.rules.Texts.count;

import dev.gatewright.ListedRule;
import dev.gatewright.Mutants;
import dev.gatewright.Mutants.Fate;
import dev.gatewright.audit.formats.Style;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.json.JsonText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The fate of some mutants, as a score and a list of the survivors. */
record MutationReport(List<Mutants.Result> results) {
    private static final long FORMAT = 1;

    int tried() {
        return results.size() - with(Fate.INVALID).size();
    }

    /** The percentage killed, rounded down so that 100 means all. */
    BigDecimal score() {
        return BigDecimal.valueOf(100L * with(Fate.KILLED).size())
                .divide(BigDecimal.valueOf(Math.max(1, tried())), 1, RoundingMode.DOWN);
    }

    boolean keepsADroppedRule() {
        return with(Fate.SURVIVED).stream().anyMatch(mutant -> mutant.kind() == Mutants.Kind.RULE);
    }

    String text(Terminal terminal) {
        StringBuilder text = new StringBuilder();
        ListedRule above = null;
        for (Mutants.Result survivor : with(Fate.SURVIVED)) {
            if (!survivor.rule().equals(above)) {
                above = survivor.rule();
                text.append(terminal.paint(Style.YELLOW, "SURVIVED") + " " + terminal.paint(Style.BOLD, above.name())
                        + "\n");
            }
            text.append("  " + terminal.paint(Style.DIM, survivor.place() + ": ")
                    + terminal.paint(Style.PLAIN, survivor.change()) + "\n");
        }
        text.append(above == null ? "" : "\n");
        by(MutationReport::kindOf)
                .forEach((kind, part) -> text.append(String.format(
                        Locale.ROOT,
                        "%-11s%4d of %d\n",
                        kind,
                        part.with(Fate.KILLED).size(),
                        part.tried())));
        int invalid = with(Fate.INVALID).size();
        return text + terminal.paint(Style.BOLD, score() + "%") + "  the cases killed "
                + with(Fate.KILLED).size()
                + " of " + count(tried(), "mutant")
                + (invalid == 0 ? "" : "; " + invalid + " more did not compile") + "\n";
    }

    String json() {
        Map<String, Object> json = new LinkedHashMap<>(Map.of("format", FORMAT));
        json.putAll(totals());
        json.put("kinds", totalsBy(MutationReport::kindOf));
        json.put("gates", totalsBy(mutant -> mutant.rule().gate()));
        json.put("survivors", with(Fate.SURVIVED).stream().map(this::describe).toList());
        return JsonText.line(json) + "\n";
    }

    private Map<String, Object> totals() {
        Map<String, Object> json = new LinkedHashMap<>(Map.of("score", score()));
        for (Fate fate : Fate.values()) {
            json.put(fate.name().toLowerCase(Locale.ROOT), with(fate).size());
        }
        return json;
    }

    private Map<String, Object> totalsBy(Function<Mutants.Result, String> key) {
        Map<String, Object> json = new LinkedHashMap<>();
        by(key).forEach((name, part) -> json.put(name, part.totals()));
        return json;
    }

    private Map<String, Object> describe(Mutants.Result mutant) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("gate", mutant.rule().gate());
        json.put("rule", mutant.rule().name());
        json.put("file", mutant.rule().file());
        json.put("line", mutant.line());
        json.put("kind", kindOf(mutant));
        json.put("change", mutant.change());
        return json;
    }

    private Map<String, MutationReport> by(Function<Mutants.Result, String> key) {
        Map<String, MutationReport> parts = new TreeMap<>();
        results.forEach(
                mutant -> parts.computeIfAbsent(key.apply(mutant), name -> new MutationReport(new ArrayList<>()))
                        .results
                        .add(mutant));
        return parts;
    }

    private List<Mutants.Result> with(Fate fate) {
        return results.stream().filter(mutant -> mutant.fate() == fate).toList();
    }

    private static String kindOf(Mutants.Result mutant) {
        return mutant.kind().name().toLowerCase(Locale.ROOT);
    }
}
