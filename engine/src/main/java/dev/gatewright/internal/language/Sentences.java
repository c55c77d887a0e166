package dev.gatewright.internal.language;

import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.Extension;
import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackFile.Role;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
    private static final String SHARED = "vocabulary.dsl";
    private static final String SHARED_IN_FORMAT_1 = Compatibility.NAME + ".dsl";

    /** Fails with a {@link RulesException} for each bad entry of a vocabulary, or else each unknown sentence. */
    public static Sentences of(PackSource source) {
        Problems problems = new Problems();
        Formats formats = Formats.of(source);
        Map<PackFile, List<Phrase>> vocabularies = new LinkedHashMap<>();
        for (PackFile file : source.files(Role.VOCABULARY)) {
            problems.attempt(() -> vocabularies.put(file, Vocabulary.read(file)));
        }
        problems.refuseIfAny();
        List<Extension> extensions = Extension.in(source);
        PackSource expanded = source;
        Map<String, String> definitions = new HashMap<>();
        for (PackFile file : source.files(Role.SENTENCES)) {
            boolean current = formats.isCurrent(file.gate());
            // An extension's sentences must not change what the gate's own rules mean.
            Map<PackFile, List<Phrase>> inSight = new LinkedHashMap<>(vocabularies);
            extensions.stream()
                    .filter(extension -> !extension.holds(file))
                    .forEach(other -> inSight.keySet().removeIf(other::holds));
            SentenceFile sentences =
                    new SentenceFile(file, vocabularyOf(file.gate(), current, inSight), current, problems);
            expanded = expanded.with(file.path(), sentences.expanded().text());
            definitions.putAll(sentences.definitions());
        }
        problems.refuseIfAny();
        return new Sentences(expanded, definitions);
    }

    private static Vocabulary vocabularyOf(String gate, boolean current, Map<PackFile, List<Phrase>> vocabularies) {
        boolean twoShared =
                vocabularies.keySet().stream().anyMatch(file -> file.path().equals(SHARED_IN_FORMAT_1));
        String otherFormat = current ? SHARED_IN_FORMAT_1 : twoShared ? SHARED : "";
        List<Phrase> phrases = new ArrayList<>();
        for (String owner : List.of(gate, WHOLE_PACK)) {
            vocabularies.forEach((file, own) -> {
                if (file.gate().equals(owner) && !file.path().equals(otherFormat)) {
                    phrases.addAll(own);
                }
            });
        }
        phrases.addAll(current ? Vocabulary.common() : List.of());
        return new Vocabulary(phrases);
    }

    /** The same refusal, where each problem at a sentence also names its definition, which may hold the mistake. */
    public RulesException withDefinitions(RulesException refusal) {
        return definitions.isEmpty()
                ? refusal
                : new RulesException(
                        refusal.problems().stream().map(this::withDefinition).toList());
    }

    private Problem withDefinition(Problem found) {
        String definition = definitions.get(found.place());
        return definition == null || definition.startsWith(Vocabulary.COMMON)
                ? found
                : new Problem(
                        found.place(),
                        found.problem() + ", in the sentence that " + definition + " defines",
                        found.fix());
    }
}
