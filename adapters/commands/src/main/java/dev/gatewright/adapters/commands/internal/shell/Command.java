package dev.gatewright.adapters.commands.internal.shell;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.ShellCommand;
import dev.gatewright.text.PathText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One program that a command line starts, with its launchers and wrappers taken off.
 *
 * @param words the program and its arguments; never empty
 * @param written what to type in the workspace to run it again, without its pipes
 * @param launch what its launchers and the variables set for it say
 * @param writes the files that its redirections write
 * @param input its here-documents
 */
public record Command(
        List<String> words,
        String written,
        Launch launch,
        Folder folder,
        List<String> writes,
        String input,
        Plumbing plumbing)
        implements ShellCommand {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern WINDOWS_SUFFIX = Pattern.compile("\\.(exe|cmd|bat)$");

    @Override
    public String program() {
        return nameOf(words.get(0));
    }

    @Override
    public List<String> arguments() {
        return words.subList(1, words.size());
    }

    /** Words as a line that a shell would split into the same words. */
    public static String line(List<String> words) {
        return words.stream()
                .map(word -> PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** What leads from the workspace to a folder, to put before a command. */
    public static String prefix(Folder folder) {
        return folder.path().equals(".") ? "" : "cd " + line(List.of(folder.path())) + " && ";
    }

    /** Whether it only changes the folder, which the commands after it know. */
    public boolean changesFolder() {
        return List.of("cd", "pushd", "popd").contains(words.get(0));
    }

    /** Whether this does what the other does, with at least its variables set. */
    public boolean repeats(Command other) {
        return arguments().equals(other.arguments())
                && folder.path().equals(other.folder.path())
                && PathText.fold(words.get(0)).equals(PathText.fold(other.words.get(0)))
                && launch.container().equals(other.launch.container())
                && launch.environment()
                        .entrySet()
                        .containsAll(other.launch.environment().entrySet());
    }

    /** The same call of another program, as a task runner makes it. */
    public Command starting(List<String> others, Folder place) {
        return new Command(others, written, launch, place, writes, input, plumbing);
    }

    public static String nameOf(String program) {
        String name = program.substring(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
        return WINDOWS_SUFFIX.matcher(name).replaceFirst("");
    }
}
