package dev.gatewright.internal.language;

import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.run.ChainMark;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Lowers {@code @otherwise}. A rule and the {@code @otherwise} rules below it are a chain, whose subject is what each
 * matches first. A rule that fires leaves a {@link ChainMark} on its subject, and those below ask for no such mark.
 */
final class Chains {
    private static final String MARK = ChainMark.class.getName();

    /** The rules of which only the first that fits fires. Most have one. */
    private record Chain(String id, List<WrittenRule> rules) {}

    private final List<Chain> chains = new ArrayList<>();
    private final Map<PackFile, Edits> edits = new HashMap<>();
    private final Set<WrittenRule> joined = new HashSet<>();

    /** A file that no extension bears on. */
    static PackFile lower(PackFile written) {
        if (!written.text().contains("@otherwise")) {
            return written;
        }
        Chains chains = new Chains();
        chains.read(written, rule -> false);
        return chains.lower(List.of(written)).get(0);
    }

    /** Adds a file's rules. {@code placed} can put one in a chain itself, and then says so. */
    void read(PackFile written, Predicate<WrittenRule> placed) {
        Outline file = Outline.of(written);
        WrittenRule above = null;
        for (RuleDescr tree : file.tree().getRules()) {
            WrittenRule rule = new WrittenRule(file, tree);
            if (placed.test(rule)) {
                joined.add(rule);
            } else if (!tree.hasAnnotation("otherwise")) {
                chains.add(new Chain(idOf(rule), new ArrayList<>(List.of(rule))));
            } else if (above == null) {
                throw rule.error(
                        "no rule stands above this `@otherwise` in its file",
                        "put it right below the rule that comes first");
            } else {
                chainOf(above).add(chainOf(above).indexOf(above) + 1, rule);
            }
            above = rule;
        }
    }

    /** By its first rule, so that a compatibility file can name it wherever it stands. */
    private String idOf(WrittenRule first) {
        String id = (first.file().file().gate() + " " + first.name()).replaceAll("[^\\p{L}\\p{N}]+", "-");
        return chains.stream().map(Chain::id).anyMatch(id::equals) ? id + "#" + chains.size() : id;
    }

    List<WrittenRule> rules() {
        return chains.stream().flatMap(chain -> chain.rules().stream()).toList();
    }

    void putBefore(WrittenRule next, WrittenRule rule) {
        chainOf(next).add(chainOf(next).indexOf(next), rule);
    }

    /** The chain closes over the gap. */
    void remove(WrittenRule rule) {
        chainOf(rule).remove(rule);
        blank(rule, rule.file().spanOf(rule.tree()));
    }

    void blank(WrittenRule rule, Span part) {
        editsOf(rule).blank(part);
    }

    /** The files that were read, with each rule standing alone. */
    List<PackFile> lower(List<PackFile> files) {
        for (Chain chain : chains) {
            chain.rules().stream()
                    .filter(rule -> rule.tree().hasAnnotation("otherwise"))
                    .forEach(this::removeAnnotation);
            if (chain.rules().size() > 1) {
                mark(chain.rules(), chain.id());
            }
        }
        return files.stream()
                .map(file ->
                        edits.containsKey(file) ? file.withText(edits.get(file).apply()) : file)
                .toList();
    }

    private void mark(List<WrittenRule> chain, String id) {
        // A rule that joined the chain is the one to blame if it does not suit it.
        WrittenRule model = chain.stream()
                .filter(rule -> !joined.contains(rule))
                .findFirst()
                .orElse(chain.get(0));
        for (int step = 0; step < chain.size(); step++) {
            WrittenRule rule = chain.get(step);
            PatternDescr pattern = subjectOf(rule, model);
            DeadRules.refuseIfDead(rule, chain.subList(0, step));
            String subject = Objects.requireNonNullElse(pattern.getIdentifier(), "$chainSubject");
            if (pattern.getIdentifier() == null) {
                editsOf(rule).insert(rule.file().spanOf(pattern).start(), subject + " : ");
            }
            Span then = rule.file().thenOf(rule.tree());
            if (step > 0) {
                editsOf(rule)
                        .insert(
                                then.start(),
                                "not " + MARK + "(chain == \"" + id + "\", step < " + step + ", subject == " + subject
                                        + ") ");
            }
            if (step < chain.size() - 1) {
                editsOf(rule)
                        .insert(
                                then.end(),
                                " insert(new " + MARK + "(\"" + id + "\", " + step + ", " + subject + "));");
            }
        }
    }

    private void removeAnnotation(WrittenRule rule) {
        for (MatchResult written : rule.annotations("otherwise")) {
            if (written.group(1) != null) {
                throw rule.file().error(written.start(), "`@otherwise` takes no value", "remove the brackets");
            }
            blank(rule, Span.of(written, 0));
        }
    }

    private List<WrittenRule> chainOf(WrittenRule rule) {
        return chains.stream()
                .map(Chain::rules)
                .filter(rules -> rules.contains(rule))
                .findFirst()
                .orElseThrow();
    }

    private Edits editsOf(WrittenRule rule) {
        return edits.computeIfAbsent(rule.file().file(), file -> new Edits(file.text()));
    }

    private static PatternDescr subjectOf(WrittenRule rule, WrittenRule model) {
        PatternDescr own = firstPattern(rule);
        String wanted = typeOf(firstPattern(model));
        if (!typeOf(own).equals(wanted)) {
            throw rule.file()
                    .error(
                            rule.file().spanOf(own).start(),
                            "the rule starts with `" + typeOf(own) + "`, but its chain chooses one rule for each `"
                                    + wanted + "` (\"" + model.name() + "\", " + model.place() + ")",
                            "start every rule of the chain by matching a `" + wanted + "`");
        }
        return own;
    }

    private static PatternDescr firstPattern(WrittenRule rule) {
        BaseDescr first = rule.file().conditionsOf(rule.tree()).stream()
                .filter(condition -> !(condition instanceof PatternDescr pattern
                        && typeOf(pattern).equals("Setting")))
                .findFirst()
                .orElse(rule.tree());
        if (first instanceof PatternDescr pattern && pattern.getSource() == null) {
            return pattern;
        }
        throw rule.file()
                .error(
                        first.getStartCharacter(),
                        "a rule in an `@otherwise` chain must start with the fact or conclusion that the chain decides on",
                        "match that first, before any `not`, `exists`, `or` or accumulate");
    }

    static String typeOf(PatternDescr pattern) {
        return pattern.getObjectType().substring(pattern.getObjectType().lastIndexOf('.') + 1);
    }
}
