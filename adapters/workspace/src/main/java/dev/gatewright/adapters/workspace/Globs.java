package dev.gatewright.adapters.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/**
 * Paths, named as in a {@code .gitignore}: a folder stands for all that is beneath it, and the last glob that matches
 * decides. Unlike in git, {@code !} can take back a file in a folder that is named. Immutable.
 */
public final class Globs {
    private final List<FastIgnoreRule> lastFirst;

    private Globs(List<FastIgnoreRule> lastFirst) {
        this.lastFirst = lastFirst;
    }

    /** A glob that is malformed matches nothing. */
    public static Globs of(List<String> globs) {
        List<FastIgnoreRule> rules = new ArrayList<>(
                Patterns.rules(globs.stream().map(Globs::fromTheTop).toList()));
        Collections.reverse(rules);
        return new Globs(rules);
    }

    /** Whether the globs name a file, given by its relative path with {@code /}. */
    public boolean match(String path) {
        for (FastIgnoreRule rule : lastFirst) {
            if (rule.isMatch(path, false)) {
                return rule.getResult();
            }
        }
        return false;
    }

    static String fromTheTop(String glob) {
        return glob.equals(".") || glob.equals("./") ? "*" : glob.replaceFirst("^(!?)\\./", "$1/");
    }
}
