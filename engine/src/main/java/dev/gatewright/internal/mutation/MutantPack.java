package dev.gatewright.internal.mutation;

import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.run.Models;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pack with each mutant written in as one more rule after its original, so that one compile serves them all. Each
 * then runs in a network of its own, where no other mutant's conditions can throw.
 */
final class MutantPack {
    private static final Pattern NAME = Pattern.compile("rule\\s*(?:\"+|\\S+)");

    private final List<PackFile> files = new ArrayList<>();
    private final Map<String, Mutant> byPlace = new HashMap<>();
    private final Map<Mutant, Integer> indexOfMutant = new LinkedHashMap<>();
    private final List<Integer> indexOfOriginal = new ArrayList<>();

    private MutantPack(PackSource drl, List<RuleText> rules, List<Mutant> mutants) {
        for (PackFile file : drl.files()) {
            // The suffix keeps sentences from being expanded twice, and the space keeps the files in their order.
            files.add(
                    file.holdsRules()
                            ? new PackFile(file.path() + " .drl", file.origin(), write(file, rules, mutants))
                            : file);
        }
    }

    /** Hands over each mutant that compiles, with the pack's rules as they are with it in its original's place. */
    static void compile(Pack pack, List<RuleText> rules, List<Mutant> mutants, BiConsumer<Mutant, Models> action) {
        List<Mutant> parsed =
                mutants.stream().filter(mutant -> RuleText.parses(mutant.drl())).toList();
        compile(RuleText.drlOf(pack), rules, parsed, action);
    }

    private static void compile(
            PackSource drl, List<RuleText> rules, List<Mutant> mutants, BiConsumer<Mutant, Models> action) {
        if (mutants.isEmpty()) {
            return;
        }
        MutantPack batch = new MutantPack(drl, rules, mutants);
        Models models;
        try {
            PackSource source = new PackSource(batch.files);
            models = Models.load(PackCompiler.compileVariant(source).load(source));
        } catch (RulesException refused) {
            batch.retries(refused).forEach(fewer -> compile(drl, rules, fewer, action));
            return;
        }
        batch.indexOfMutant.forEach((mutant, index) -> {
            Set<Integer> kept = new HashSet<>(batch.indexOfOriginal);
            kept.remove(batch.indexOfOriginal.get(mutant.rule().index()));
            kept.add(index);
            action.accept(mutant, models.only(kept::contains));
        });
    }

    /** Those that no error points at; or two halves, if the errors point at none. */
    private List<List<Mutant>> retries(RulesException refused) {
        List<Mutant> rest = new ArrayList<>(indexOfMutant.keySet());
        boolean blamed = false;
        for (Problem problem : refused.problems()) {
            blamed |= rest.remove(byPlace.get(problem.place()));
        }
        if (blamed) {
            return List.of(rest);
        }
        int half = rest.size() / 2;
        return half == 0 ? List.of() : List.of(rest.subList(0, half), rest.subList(half, rest.size()));
    }

    private String write(PackFile file, List<RuleText> rules, List<Mutant> mutants) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (RuleText rule : rules) {
            if (rule.rule().file().equals(file.path())) {
                int end = rule.spanOf(rule.tree()).end();
                text.append(file.text(), copied, end);
                copied = end;
                indexOfOriginal.add(nextIndex());
                mutants.stream()
                        .filter(mutant -> mutant.rule().equals(rule.rule()))
                        .forEach(mutant -> append(mutant, file, text));
            }
        }
        return text.append(file.text().substring(copied)).toString();
    }

    private void append(Mutant mutant, PackFile file, StringBuilder text) {
        Matcher name = NAME.matcher(Code.of(mutant.drl()).text());
        String rest = mutant.drl().substring(name.lookingAt() ? name.end() : 0);
        text.append("\nrule \"mutant ").append(nextIndex()).append('"');
        int first = (int) text.toString().lines().count();
        for (int line = 0; line < rest.lines().count(); line++) {
            byPlace.put(file.place(first + line), mutant);
        }
        text.append(rest).append('\n');
        indexOfMutant.put(mutant, nextIndex());
    }

    private int nextIndex() {
        return indexOfOriginal.size() + indexOfMutant.size();
    }
}
