package dev.gatewright.audit.formats;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.text.SafeText;
import java.nio.file.Path;

/** For whom something is written. Immutable. */
public final class View {
    /** No colour and no notes, with places relative to this process's working folder. */
    public static final View PLAIN = new View(Path.of(""), false, false);

    private final Path folder;
    private final boolean colour;
    private final boolean notes;

    private View(Path folder, boolean colour, boolean notes) {
        this.folder = folder;
        this.colour = colour;
        this.notes = notes;
    }

    /** Annotations for a CI system name files relative to this folder. */
    public View from(Path base) {
        return new View(base, colour, notes);
    }

    /** Whether text has a terminal's colours. */
    public View withColour(boolean on) {
        return new View(folder, on, notes);
    }

    /** Whether a format for people shows the findings that are only for the record. */
    public View withNotes(boolean on) {
        return new View(folder, colour, on);
    }

    /** Anyone's text as one {@link SafeText#line safe} line, styled if colour is on. */
    public String paint(Style style, String text) {
        return style.apply(SafeText.line(text), colour);
    }

    Path folder() {
        return folder.toAbsolutePath();
    }

    boolean notes() {
        return notes;
    }

    /** A finding that would have stopped the work, were it not waived or its gate set to warn, is never hidden. */
    boolean shows(Finding finding) {
        return notes
                || asksToBeShown(finding)
                || finding.effect() != Effect.NOTE
                || finding.would().orElse(Effect.NOTE).decision() != Decision.ALLOW;
    }

    /** A rule asks for that in its finding's data. A waiver answers it. */
    static boolean asksToBeShown(Finding finding) {
        return Boolean.TRUE.equals(finding.data().get("always_shown"))
                && finding.waiver().isEmpty();
    }
}
