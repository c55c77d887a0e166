package dev.gatewright.cli.formats;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.cli.terminal.Terminal;

/**
 * For whom a verdict is rendered.
 *
 * @param notes whether a format for people shows the findings that are only for the record
 */
public record View(Terminal terminal, boolean notes) {
    /** A finding that would have stopped the work, were it not waived or its gate set to warn, is never hidden. */
    boolean shows(Finding finding) {
        return notes
                || finding.effect() != Effect.NOTE
                || finding.would().orElse(Effect.NOTE).decision() != Decision.ALLOW;
    }
}
