package dev.gatewright.internal.explain;

import dev.gatewright.errors.InputException;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What is to be explained.
 *
 * @param name a finding's code or a rule's whole name
 * @param rules those that give the code, or have the name; none for a finding of the engine itself
 */
public record Question(String name, List<RuleSpec> rules) {
    private static final List<String> ENGINE_CODES = List.of("nothing-checked", "gate-inert");
    private static final int MAX_NAMED = 4;

    /** From a code, a rule's name, or words that stand in only one rule's name. */
    public static Question of(String typed, Manifest manifest) {
        String wanted = Spelling.squash(typed.strip());
        Optional<String> code = Stream.concat(codesOf(manifest.rules()).stream(), ENGINE_CODES.stream())
                .filter(known -> Spelling.squash(known).equals(wanted))
                .findFirst();
        if (code.isPresent()) {
            return new Question(
                    code.get(), where(manifest, rule -> codesOf(List.of(rule)).contains(code.get())));
        }
        List<RuleSpec> named =
                where(manifest, rule -> Spelling.squash(rule.name()).equals(wanted));
        // One word is more likely a slip for a code than a part of a name.
        List<RuleSpec> holding = where(
                manifest,
                rule -> wanted.contains(" ") && Spelling.squash(rule.name()).contains(wanted));
        if (!named.isEmpty() || holding.size() == 1) {
            List<RuleSpec> rules = named.isEmpty() ? holding : named;
            return new Question(rules.get(0).name(), rules);
        }
        if (!holding.isEmpty()) {
            List<String> names = holding.stream()
                    .limit(MAX_NAMED)
                    .map(rule -> '"' + rule.name() + '"')
                    .toList();
            throw new InputException(
                    "",
                    Spelling.quote(typed) + " is in the names of " + Texts.count(holding.size(), "rule"),
                    "give more of one, such as " + String.join(" or ", names));
        }
        throw unknown(typed, manifest);
    }

    private static InputException unknown(String typed, Manifest manifest) {
        if (manifest.gateIds().contains(typed)) {
            String codes = String.join(", ", codesOf(manifest.rulesOf(typed)));
            return new InputException("", "`" + typed + "` is a gate", "name one of its findings: " + codes);
        }
        List<String> codes = codesOf(manifest.rules());
        List<String> known = Stream.of(
                        codes,
                        ENGINE_CODES,
                        manifest.rules().stream().map(RuleSpec::name).toList())
                .flatMap(List::stream)
                .toList();
        String fix = Spelling.nearest(typed, known)
                .or(() -> codes.stream()
                        .filter(code -> !typed.isBlank() && code.contains(Texts.lower(typed)))
                        .findFirst())
                .map(name -> "did you mean `" + name + "`?")
                .orElse("`gatewright rules list` shows them");
        return new InputException("", "no rule or finding is named " + Spelling.quote(typed), fix);
    }

    private static List<RuleSpec> where(Manifest manifest, Predicate<RuleSpec> test) {
        return manifest.rules().stream().filter(test).toList();
    }

    private static List<String> codesOf(List<RuleSpec> rules) {
        return rules.stream()
                .flatMap(rule -> Stream.ofNullable(rule.finding()))
                .map(RuleSpec.Gives::code)
                .distinct()
                .toList();
    }
}
