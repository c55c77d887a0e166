package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.ShellCommand;
import dev.gatewright.adapters.workspace.edits.ChangeSet;
import dev.gatewright.adapters.workspace.edits.ChangedFile;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.adapters.workspace.edits.Languages;
import dev.gatewright.facts.FileKind;
import dev.gatewright.project.Change;
import dev.gatewright.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a turn changed in one checkout: in all, and between its runs. */
final class TurnChange {
    private static final Pattern INTERPRETER =
            Pattern.compile("python[\\d.]*|node|bun|deno|tsx|ts-node|(?:ba|z)?sh|ruby|php|perl|Rscript");

    /** A file's edits in this turn, with the number of runs before each. */
    private record Edits(List<Moment.Edit> all, List<Integer> runsBefore) {
        Edits() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    private final Project project;
    private final Optional<Disk> disk;
    private final Predicate<String> counts;
    private final Map<String, Edits> present = new TreeMap<>();
    private final Map<String, List<Moment.Edit>> earlier = new HashMap<>();
    private final Set<String> executed = new HashSet<>();
    /** By the last edit of each. Two edits of one line can be equal. */
    private final IdentityHashMap<Moment, NetEdit> net = new IdentityHashMap<>();

    private final Change change;

    TurnChange(List<Moment> moments, Turn turn, Project project, Optional<Disk> disk) {
        this.project = project;
        this.disk = disk;
        counts = project.config().filter()::counts;
        int runs = 0;
        for (Moment moment : moments) {
            if (moment instanceof Moment.Run) {
                runs++;
            } else if (moment instanceof Moment.Command command && command.succeeded()) {
                scriptOf(command.command()).ifPresent(executed::add);
            } else if (moment instanceof Moment.Edit edit) {
                take(edit, turn.includes(edit), runs);
            }
        }
        Map<String, FileHistory> histories = new TreeMap<>();
        List<Edit> edits = new ArrayList<>();
        present.forEach((path, own) -> {
            FileHistory history = new FileHistory(earlier.getOrDefault(path, List.of()), own.all(), disk);
            histories.put(path, history);
            FileHistory.Sides sides = history.between(0, own.all().size() - 1);
            if (!sides.areSame() && !isScratch(own, sides) && !isLeftOut(path)) {
                edits.add(sides.toEdit(path, !counts.test(path)));
            }
        });
        change = project.change("this turn began", edits);
        Set<String> cosmetic = change.files().stream()
                .filter(ChangedFile::cosmetic)
                .map(ChangedFile::path)
                .collect(Collectors.toSet());
        histories.forEach((path, history) -> addStretches(path, history, cosmetic.contains(path)));
    }

    Change change() {
        return change;
    }

    /** The net edit that ends with this moment, if one does. */
    Optional<NetEdit> endingAt(Moment moment) {
        return Optional.ofNullable(net.get(moment));
    }

    private void take(Moment.Edit edit, boolean ofThisTurn, int runs) {
        String path = edit.path();
        executed.remove(path);
        if (!ofThisTurn) {
            earlier.computeIfAbsent(path, any -> new ArrayList<>()).add(edit);
        } else if (edit.by() == Moment.Edit.Author.GIT || path.equals(".") || Folder.isOutside(path)) {
            net.put(edit, new NetEdit(edit, FileKind.SOURCE, NetEdit.Status.MODIFIED, false, false, false));
            if (disk.isEmpty()) {
                // Git has put its own version of the file back.
                present.remove(path);
            }
        } else {
            Edits own = present.computeIfAbsent(path, any -> new Edits());
            own.all().add(edit);
            own.runsBefore().add(runs);
        }
    }

    /** From the last backwards. Once one has changed the code, it is of no concern whether an earlier one did. */
    private void addStretches(String path, FileHistory history, boolean allCosmetic) {
        Edits own = Objects.requireNonNull(present.get(path));
        int count = own.all().size();
        NetEdit.Status status = statusOf(own, history.between(0, count - 1));
        Languages languages = project.languages();
        FileKind kind = languages.kindOf(path);
        boolean ignored = !counts.test(path) || isLeftOut(path);
        boolean changedLater = false;
        for (int last = count - 1, first; last >= 0; last = first - 1) {
            first = own.runsBefore().indexOf(own.runsBefore().get(last));
            boolean cosmetic = allCosmetic;
            if (!allCosmetic && !changedLater && !ignored) {
                FileHistory.Sides sides = history.between(first, last);
                boolean whole = first == 0 && last == count - 1;
                cosmetic = sides.areSame() || (!whole && isCosmetic(sides.toEdit(path, false), languages));
            }
            changedLater |= !cosmetic;
            Moment.Edit edit = own.all().get(last);
            net.put(edit, new NetEdit(edit, kind, status, cosmetic, ignored, executed.contains(path)));
        }
    }

    private static boolean isCosmetic(Edit edit, Languages languages) {
        return ChangeSet.of(List.of(edit), languages).files().stream().allMatch(ChangedFile::cosmetic);
    }

    private boolean isLeftOut(String path) {
        return disk.filter(folder -> folder.leavesOut(path)).isPresent();
    }

    private NetEdit.Status statusOf(Edits own, FileHistory.Sides sides) {
        if (isScratch(own, sides)) {
            return NetEdit.Status.SCRATCH;
        }
        if (sides.areSame()) {
            return NetEdit.Status.RESTORED;
        }
        if (sides.after().equals(Text.ABSENT)) {
            return NetEdit.Status.DELETED;
        }
        return sides.before().equals(Text.ABSENT) ? NetEdit.Status.ADDED : NetEdit.Status.MODIFIED;
    }

    private boolean isScratch(Edits own, FileHistory.Sides sides) {
        boolean gone = sides.after().equals(Text.ABSENT);
        return (gone && sides.areSame()) || (own.all().get(0).scratch() && (gone || disk.isEmpty()));
    }

    /** The file that a command runs as a program. */
    private static Optional<String> scriptOf(ShellCommand command) {
        Stream<String> words = INTERPRETER.matcher(command.program()).matches()
                ? command.arguments().stream().filter(word -> !word.startsWith("-") && !word.equals("run"))
                : command.words().stream();
        return words.findFirst().filter(word -> !word.isEmpty()).map(command.folder()::resolve);
    }
}
