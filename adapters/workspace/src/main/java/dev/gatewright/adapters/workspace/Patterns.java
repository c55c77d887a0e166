package dev.gatewright.adapters.workspace;

import dev.gatewright.internal.text.Logging;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.ignore.IgnoreNode;

/** The lines of one {@code .gitignore}. */
final class Patterns {
    static {
        Logging.startQuietly();
    }

    private final IgnoreNode rules;

    Patterns(List<String> lines) {
        rules = new IgnoreNode(lines.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#") && !line.equals("/"))
                .map(FastIgnoreRule::new)
                .toList());
    }

    /** True if the last line that matches ignores the path, false if it brings it back, and empty if none matches. */
    Optional<Boolean> match(String path, boolean folder) {
        return Optional.ofNullable(rules.checkIgnored(path, folder));
    }
}
