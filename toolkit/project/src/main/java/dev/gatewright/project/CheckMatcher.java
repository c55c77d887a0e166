package dev.gatewright.project;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.Selections;
import dev.gatewright.facts.CheckMatch;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.RequiredCheck;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Compares the config's checks with the commands that have run. */
final class CheckMatcher {
    private final Project project;
    private final Commands commands;
    private final Folder root;
    private final Selections selections;

    /** What a command selects can depend on its environment, so its latest run speaks for it. */
    private final Map<String, Fact> latestByCommand = new LinkedHashMap<>();

    CheckMatcher(Project project, List<? extends Fact> history) {
        this.project = project;
        commands = project.commands();
        root = Folder.top(project.root().toAbsolutePath().normalize().toString());
        selections = Selections.withoutAssumptions(history);
        history.forEach(fact -> Runs.textOf(fact, "command").ifPresent(command -> latestByCommand.put(command, fact)));
    }

    /** A {@code required_check} that names those of these files that are its own, and its {@code check_match} facts. */
    List<Fact> factsOf(Check check, Collection<String> files) {
        String place = project.config().placeOf(check);
        List<String> parts = partsOf(check);
        List<Fact> facts = new ArrayList<>();
        facts.add(RequiredCheck.builder()
                .name(check.name())
                .command(check.run())
                .parts(parts.size())
                .full(check.full())
                .files(files.stream().filter(check.paths()::match).toList())
                .source(place)
                .build());
        for (int index = 0; index < parts.size(); index++) {
            CommandLine part = commands.parse(parts.get(index), root);
            for (Map.Entry<String, Fact> run : latestByCommand.entrySet()) {
                boolean whole = (!check.reports().isEmpty() && run.getKey().equals(parts.get(index)))
                        || selections.contains(run.getValue(), part);
                if (whole || selections.overlaps(run.getValue(), part)) {
                    facts.add(CheckMatch.builder()
                            .check(check.name())
                            .part(index + 1L)
                            .command(run.getKey())
                            .whole(whole)
                            .source(place)
                            .build());
                }
            }
        }
        return facts;
    }

    /** The commands that a run of the check would record. With a report, its whole line is one. */
    private List<String> partsOf(Check check) {
        CommandLine line = commands.parse(check.run(), root);
        CommandRun.Kind kind = check.isBuild() ? CommandRun.Kind.BUILD : CommandRun.Kind.TESTS;
        CommandLine declared =
                check.reports().isEmpty() ? line.declared(check.isBuild() ? kind : null) : line.declaredAsOne(kind);
        return declared.watch().finish(0).stream()
                .map(CommandRun::command)
                .distinct()
                .toList();
    }
}
