package dev.gatewright.internal.language;

import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.run.ChainMark;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Lowers {@code @otherwise}. A rule and the {@code @otherwise} rules below it are a chain, whose subject is what each
 * matches first. A rule that fires leaves a {@link ChainMark} on its subject, and those below ask for no such mark.
 */
final class Chains {
    private static final Pattern OTHERWISE = Pattern.compile("@otherwise\\b(\\s*\\([^)]*\\))?");
    private static final String MARK = ChainMark.class.getName();

    private final Outline file;
    private final Edits edits;

    private Chains(Outline file) {
        this.file = file;
        this.edits = new Edits(file.file().text());
    }

    static PackFile lower(PackFile written) {
        if (!written.text().contains("@otherwise")) {
            return written;
        }
        Chains chains = new Chains(Outline.of(written));
        List<List<RuleDescr>> found = chains.find();
        for (int index = 0; index < found.size(); index++) {
            chains.lower(found.get(index), written.path().replaceAll("[^\\w./-]", "_") + "#" + (index + 1));
        }
        return written.withText(chains.edits.apply());
    }

    private List<List<RuleDescr>> find() {
        List<List<RuleDescr>> chains = new ArrayList<>();
        for (RuleDescr rule : file.tree().getRules()) {
            if (!rule.hasAnnotation("otherwise")) {
                chains.add(new ArrayList<>());
            } else if (chains.isEmpty()) {
                throw file.error(
                        rule.getStartCharacter(),
                        "no rule stands above this `@otherwise` in its file",
                        "put it right below the rule that comes first");
            }
            chains.get(chains.size() - 1).add(rule);
        }
        chains.removeIf(chain -> chain.size() == 1);
        return chains;
    }

    private void lower(List<RuleDescr> chain, String id) {
        for (int step = 0; step < chain.size(); step++) {
            RuleDescr rule = chain.get(step);
            PatternDescr pattern = subjectOf(rule, chain.get(0));
            new DeadRules(file).refuseIfDead(rule, chain.subList(0, step));
            String subject = Objects.requireNonNullElse(pattern.getIdentifier(), "$chainSubject");
            if (pattern.getIdentifier() == null) {
                edits.insert(file.spanOf(pattern).start(), subject + " : ");
            }
            Span then = file.thenOf(rule);
            if (step > 0) {
                removeAnnotation(rule, then);
                edits.insert(
                        then.start(),
                        "not " + MARK + "(chain == \"" + id + "\", step < " + step + ", subject == " + subject + ") ");
            }
            if (step < chain.size() - 1) {
                edits.insert(then.end(), " insert(new " + MARK + "(\"" + id + "\", " + step + ", " + subject + "));");
            }
        }
    }

    private void removeAnnotation(RuleDescr rule, Span then) {
        Matcher written = OTHERWISE.matcher(file.code().text()).region(rule.getStartCharacter(), then.start());
        while (written.find()) {
            if (written.group(1) != null) {
                throw file.error(written.start(), "`@otherwise` takes no value", "remove the brackets");
            }
            edits.blank(Span.of(written, 0));
        }
    }

    private PatternDescr subjectOf(RuleDescr rule, RuleDescr head) {
        PatternDescr own = firstPattern(rule);
        String wanted = typeOf(firstPattern(head));
        if (!typeOf(own).equals(wanted)) {
            throw file.error(
                    file.spanOf(own).start(),
                    "the rule starts with `" + typeOf(own) + "`, but its chain chooses one rule for each `" + wanted
                            + "` (\"" + head.getName() + "\")",
                    "start every rule of the chain by matching a `" + wanted + "`");
        }
        return own;
    }

    private PatternDescr firstPattern(RuleDescr rule) {
        BaseDescr first = file.conditionsOf(rule).stream()
                .filter(condition -> !(condition instanceof PatternDescr pattern
                        && typeOf(pattern).equals("Setting")))
                .findFirst()
                .orElse(rule);
        if (first instanceof PatternDescr pattern && pattern.getSource() == null) {
            return pattern;
        }
        throw file.error(
                first.getStartCharacter(),
                "a rule in an `@otherwise` chain must start with the fact or conclusion that the chain decides on",
                "match that first, before any `not`, `exists`, `or` or accumulate");
    }

    static String typeOf(PatternDescr pattern) {
        return pattern.getObjectType().substring(pattern.getObjectType().lastIndexOf('.') + 1);
    }
}
