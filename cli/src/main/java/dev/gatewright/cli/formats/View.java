package dev.gatewright.cli.formats;

import dev.gatewright.cli.terminal.Terminal;

/**
 * For whom a verdict is rendered.
 *
 * @param notes whether a format for people shows the findings that are only for the record
 */
public record View(Terminal terminal, boolean notes) {}
