package dev.gatewright.adapters.agents;

import java.util.ArrayList;
import java.util.List;

/** The edits that a patch describes. */
final class Patches {
    private Patches() {}

    /** Of the text that an {@code apply_patch} tool takes. */
    static List<FileEdit> editsOf(String patch, String folder) {
        return ShellEdits.inPatch(patch).stream()
                .map(edit -> new FileEdit(edit.kind(), edit.path(), folder))
                .toList();
    }

    /** Of one file's unified diff. */
    static List<FileEdit.Hunk> hunksOf(String diff) {
        List<FileEdit.Hunk> hunks = new ArrayList<>();
        String[] parts = diff.split("(?m)^@@.*+\\n", -1);
        for (int part = 1; part < parts.length; part++) {
            hunks.add(new FileEdit.Hunk(side(parts[part], "-"), side(parts[part], "+")));
        }
        return hunks;
    }

    private static String side(String hunk, String mark) {
        StringBuilder text = new StringBuilder();
        hunk.lines()
                .filter(line -> line.startsWith(" ") || line.startsWith(mark))
                .forEach(line -> text.append(line, 1, line.length()).append('\n'));
        return text.toString();
    }
}
