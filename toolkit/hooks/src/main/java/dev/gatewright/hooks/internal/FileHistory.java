package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.workspace.edits.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One file's text before and after each of a turn's edits, from what the host kept and what the disk and git hold. */
final class FileHistory {
    /** The two sides of some edits in a row. Where the whole file is unknown, they hold only what the edits touched. */
    record Sides(Text before, Text after) {
        boolean areSame() {
            return before.isSameAs(after);
        }

        Edit toEdit(String path, boolean ignored) {
            return new Edit(path, before.toContent("before " + path), after.toContent("after " + path), ignored);
        }
    }

    private final List<Moment.Edit> edits;
    private final List<Text> before = new ArrayList<>();
    private final List<Text> after = new ArrayList<>();

    /** {@code earlier} are the edits of earlier turns, and {@code edits} is not empty. */
    FileHistory(List<Moment.Edit> earlier, List<Moment.Edit> edits, Optional<Disk> disk) {
        this.edits = edits;
        Text text = Text.UNKNOWN;
        for (Moment.Edit edit : earlier) {
            text = textAfter(edit, textBefore(edit, text));
        }
        for (Moment.Edit edit : edits) {
            text = textBefore(edit, text);
            before.add(text);
            text = textAfter(edit, text);
            after.add(text);
        }
        disk.ifPresent(this::correctBy);
    }

    /** From before the edit at {@code first} to after that at {@code last}. */
    Sides between(int first, int last) {
        Sides whole = new Sides(before.get(first), after.get(last));
        List<Moment.Edit> stretch = edits.subList(first, last + 1);
        boolean shown = stretch.stream().noneMatch(edit -> edit.hunks().isEmpty());
        boolean known = whole.before().known() && whole.after().known();
        return known
                        || !shown
                        || whole.after().equals(Text.ABSENT)
                        || whole.before().equals(Text.ABSENT)
                ? whole
                : fragments(stretch);
    }

    private void correctBy(Disk disk) {
        String path = edits.get(0).path();
        int last = edits.size() - 1;
        after.set(last, disk.text(path));
        for (int index = last; index >= 0; index--) {
            if (index < last && !after.get(index).known()) {
                after.set(index, before.get(index + 1));
            }
            if (!before.get(index).known()) {
                before.set(index, after.get(index).without(edits.get(index).hunks()));
            }
        }
        Moment.Edit first = edits.get(0);
        if (!before.get(0).known()) {
            Text committed = disk.committed(path);
            // A tool changes only a file that is there, whether or not git has it.
            boolean existed = first.by() == Moment.Edit.Author.TOOL && first.action() != Moment.Edit.Action.WRITE;
            before.set(0, existed && committed.equals(Text.ABSENT) ? Text.UNKNOWN : committed);
        }
    }

    private static Text textBefore(Moment.Edit edit, Text known) {
        String original = edit.original();
        if (original != null) {
            return Text.of(original);
        }
        return edit.action() == Moment.Edit.Action.WRITE && !edit.hunks().isEmpty() ? Text.ABSENT : known;
    }

    private static Text textAfter(Moment.Edit edit, Text known) {
        return switch (edit.action()) {
            case DELETE -> Text.ABSENT;
            case WRITE ->
                edit.hunks().isEmpty()
                        ? Text.UNKNOWN
                        : Text.of(edit.hunks().get(0).after());
            case CHANGE -> known.with(edit.hunks());
        };
    }

    private static Sides fragments(List<Moment.Edit> edits) {
        StringBuilder was = new StringBuilder();
        StringBuilder is = new StringBuilder();
        for (Moment.Edit edit : edits) {
            for (Moment.Edit.Hunk hunk : edit.hunks()) {
                int at = hunk.before().isEmpty() ? -1 : is.indexOf(hunk.before());
                if (at >= 0) {
                    is.replace(at, at + hunk.before().length(), hunk.after());
                } else {
                    was.append(hunk.before()).append('\n');
                    is.append(hunk.after()).append('\n');
                }
            }
        }
        return new Sides(Text.of(was.toString()), Text.of(is.toString()));
    }
}
