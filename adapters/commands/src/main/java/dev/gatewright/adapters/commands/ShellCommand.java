package dev.gatewright.adapters.commands;

import java.util.List;

/** One program that a command line starts, with launchers such as {@code timeout} and {@code uv run} taken off. */
public interface ShellCommand {
    /** The program as it was written, and its arguments. Never empty. */
    List<String> words();

    /** The program's name, without its folder. */
    String program();

    /** The words after the program. */
    List<String> arguments();

    /** Where it runs. */
    Folder folder();

    /** The files that its redirections write, as {@link Folder#resolve} gives them. */
    List<String> writes();

    /** The text of its here-documents. */
    String input();
}
