package dev.gatewright.internal.language;

import dev.gatewright.errors.RulesException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;

/** A rule, in its file. */
record WrittenRule(Outline file, RuleDescr tree) {
    String name() {
        return tree.getName();
    }

    String place() {
        return file.file().place(tree.getLine());
    }

    RulesException error(String problem, String fix) {
        return file.error(tree.getStartCharacter(), problem, fix);
    }

    /** Each time that it is written. The first group is what its brackets hold, and the whole is all of it. */
    List<MatchResult> annotations(String name) {
        return Pattern.compile("@" + name + "\\b(?:\\s*\\(\\s*([^)]*?)\\s*\\))?")
                .matcher(file.code().text())
                .region(tree.getStartCharacter(), file.thenOf(tree).start())
                .results()
                .toList();
    }

    // Drools' trees are equal if they look alike.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WrittenRule rule
                && file.file().equals(rule.file.file())
                && tree.getStartCharacter() == rule.tree.getStartCharacter();
    }

    @Override
    public int hashCode() {
        return tree.getStartCharacter();
    }
}
