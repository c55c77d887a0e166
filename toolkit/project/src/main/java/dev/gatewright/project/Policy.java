package dev.gatewright.project;

import dev.gatewright.adapters.workspace.Globs;
import dev.gatewright.adapters.workspace.RevisionFilter;
import dev.gatewright.text.Node;
import java.util.List;
import java.util.Optional;

/** What a config says a change owes. */
record Policy(List<Check> checks, Optional<Globs> protect, List<Node> factsFrom) {
    static Policy read(Node config) {
        Node protect = config.get("protect");
        List<Node> factsFrom = Config.oneOrMany(config.get("facts_from"));
        for (Node command : factsFrom) {
            if (command.text().isBlank()) {
                throw command.error("the command is empty", "give a command line that prints facts");
            }
        }
        return new Policy(
                config.get("checks").entries().values().stream()
                        .map(Check::read)
                        .toList(),
                Config.texts(protect).isEmpty() ? Optional.empty() : Optional.of(Config.globs(protect)),
                factsFrom);
    }

    boolean namesFiles() {
        return !checks.isEmpty() || protect.isPresent();
    }

    boolean protects(String path) {
        return protect.filter(globs -> globs.match(path)).isPresent();
    }

    /** What a check or an approval is about must count toward the revision, or a change to it could not be seen. */
    RevisionFilter counting(RevisionFilter filter) {
        RevisionFilter wider = protect.map(filter::counting).orElse(filter);
        for (Check check : checks) {
            wider = wider.counting(check.paths());
        }
        return wider;
    }
}
