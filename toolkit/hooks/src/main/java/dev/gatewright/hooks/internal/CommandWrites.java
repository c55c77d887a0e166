package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.commands.ShellCommand;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Sets a turn's shell edits right by the disk's times: it adds those of generators and formatters, and drops those that never were. */
final class CommandWrites {
    /** A disk's clock lags behind a host's, on some file systems by this much. */
    private static final Duration COARSEST_CLOCK = Duration.ofSeconds(2);

    private static final Duration TICK = Duration.ofMillis(10);
    private static final Set<String> GIT = Set.of("git", "gh");
    private static final Set<String> MOVING_FILES = Set.of(
            "checkout",
            "switch",
            "pull",
            "merge",
            "rebase",
            "stash",
            "reset",
            "restore",
            "cherry-pick",
            "revert",
            "am",
            "worktree",
            "clone",
            "submodule");

    /** The commands of one line, which share their times. */
    private record Line(List<Moment.Command> commands) {
        Moment.Command first() {
            return commands.get(0);
        }

        boolean spans(Instant time) {
            return !time.isBefore(first().at().time().minus(TICK))
                    && !time.isAfter(first().endedAt().plus(TICK));
        }

        boolean isGits() {
            List<ShellCommand> all =
                    commands.stream().map(Moment.Command::command).toList();
            return all.stream().allMatch(command -> GIT.contains(command.program()))
                    || all.stream()
                            .anyMatch(command -> GIT.contains(command.program())
                                    && !Collections.disjoint(command.arguments(), MOVING_FILES));
        }
    }

    private CommandWrites() {}

    /** The moments of one checkout. A file that a line wrote stands before that line's runs. */
    static List<Moment> corrected(List<Moment> moments, String checkout, Turn turn, Disk disk) {
        List<Line> lines = linesOf(turn);
        if (lines.isEmpty()) {
            return moments;
        }
        Map<String, Instant> explained = new HashMap<>();
        List<Moment> kept = new ArrayList<>();
        for (Moment moment : moments) {
            if (moment instanceof Moment.Edit edit && turn.includes(edit)) {
                if (neverWas(edit, disk)) {
                    continue;
                }
                explained.put(edit.path(), edit.at().time());
            }
            kept.add(moment);
        }
        Instant earliest = lines.get(0).first().at().time().minus(TICK);
        List<Moment> added = new ArrayList<>();
        disk.written().forEach((path, time) -> {
            if (!time.isBefore(earliest)) {
                Instant known = explained.getOrDefault(path, Instant.MIN);
                lines.stream()
                        .filter(line -> line.spans(time))
                        .reduce((earlier, later) -> later.first().at().time().isAfter(time) ? earlier : later)
                        .filter(line -> line.first().at().time().isAfter(known)
                                && time.minus(TICK).isAfter(known))
                        .filter(line -> !line.isGits())
                        .ifPresent(line -> added.add(written(line, checkout, path)));
            }
        });
        return merged(kept, added);
    }

    private static boolean neverWas(Moment.Edit edit, Disk disk) {
        return edit.by() == Moment.Edit.Author.COMMAND
                && (edit.path().equals(".")
                        ? disk.isSearched()
                        : disk.isUntouchedSince(edit.path(), edit.at().time().minus(COARSEST_CLOCK)));
    }

    /** Those whose times are known. */
    private static List<Line> linesOf(Turn turn) {
        Map<Moment.At, List<Moment.Command>> lines = new LinkedHashMap<>();
        for (Moment moment : turn.moments()) {
            if (moment instanceof Moment.Command command && !command.at().time().equals(Instant.EPOCH)) {
                lines.computeIfAbsent(command.at(), at -> new ArrayList<>()).add(command);
            }
        }
        return lines.values().stream().map(Line::new).toList();
    }

    private static Moment written(Line line, String checkout, String path) {
        return new Moment.Edit(
                line.first().at(),
                checkout,
                path,
                Moment.Edit.Action.CHANGE,
                Moment.Edit.Author.COMMAND,
                List.of(),
                null,
                false);
    }

    /** The sort keeps the order of equal times, so what is added comes first among them. */
    private static List<Moment> merged(List<Moment> known, List<Moment> added) {
        return Stream.concat(added.stream(), known.stream())
                .sorted(Comparator.comparing(moment -> moment.at().time()))
                .toList();
    }
}
