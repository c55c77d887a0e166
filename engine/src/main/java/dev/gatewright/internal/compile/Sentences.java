package dev.gatewright.internal.compile;

import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackFile.Role;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A pack with its sentences expanded.
 *
 * @param expanded the same files, where each .dslr holds DRL with every sentence's code on that sentence's line
 * @param definitions from the place of each sentence to the place in a vocabulary that defines it
 */
public record Sentences(PackSource expanded, Map<String, String> definitions) {
    private static final String WHOLE_PACK = "";

    /** Fails with a {@link RulesException} for each bad entry of a vocabulary, or else each unknown sentence. */
    public static Sentences of(PackSource source) {
        Problems problems = new Problems();
        Map<String, List<Phrase>> byGate = new HashMap<>();
        for (PackFile file : source.files(Role.VOCABULARY)) {
            problems.attempt(() -> byGate.computeIfAbsent(file.gate(), gate -> new ArrayList<>())
                    .addAll(Vocabulary.read(file)));
        }
        problems.refuseIfAny();
        PackSource expanded = source;
        Map<String, String> definitions = new HashMap<>();
        for (PackFile file : source.files(Role.SENTENCES)) {
            List<Phrase> phrases = new ArrayList<>(byGate.getOrDefault(file.gate(), List.of()));
            phrases.addAll(byGate.getOrDefault(WHOLE_PACK, List.of()));
            SentenceFile sentences = new SentenceFile(file, new Vocabulary(phrases), problems);
            expanded = expanded.with(file.path(), sentences.expanded().text());
            definitions.putAll(sentences.definitions());
        }
        problems.refuseIfAny();
        return new Sentences(expanded, definitions);
    }

    /** The same refusal, where each problem at a sentence also names its definition, which may hold the mistake. */
    RulesException withDefinitions(RulesException refusal) {
        return definitions.isEmpty()
                ? refusal
                : new RulesException(
                        refusal.problems().stream().map(this::withDefinition).toList());
    }

    private Problem withDefinition(Problem found) {
        String definition = definitions.get(found.place());
        return definition == null
                ? found
                : new Problem(
                        found.place(),
                        found.problem() + ", in the sentence that " + definition + " defines",
                        found.fix());
    }
}
