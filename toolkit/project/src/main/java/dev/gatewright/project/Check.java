package dev.gatewright.project;

import dev.gatewright.adapters.workspace.Globs;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.List;

/**
 * One of the config's {@code checks}.
 *
 * @param run a shell's command line, which is run in the project's root
 * @param reports globs of the reports that it writes
 */
record Check(String name, Globs paths, String run, boolean full, boolean isBuild, List<String> reports) {
    private static final List<String> KEYS = List.of("paths", "run", "full", "as", "report");
    private static final List<String> KINDS = List.of("test", "build");

    static Check read(Node check) {
        check.only(KEYS);
        if (Config.texts(check.get("paths")).isEmpty()) {
            throw check.error(
                    "the check has no `paths`", "name the files whose change owes it, or `paths: ['**']` for all");
        }
        if (!check.has("run") || check.get("run").text().isBlank()) {
            throw check.error("the check has no `run`", "give the command line that runs it");
        }
        String kind = check.get("as").optionalText().orElse("test");
        if (!KINDS.contains(kind)) {
            throw check.get("as").error("a check cannot be " + Spelling.quote(kind), Spelling.suggest(kind, KINDS));
        }
        return new Check(
                check.name(),
                Config.globs(check.get("paths")),
                check.get("run").text().strip(),
                check.get("full").flagOr(false),
                kind.equals("build"),
                Config.texts(check.get("report")));
    }
}
