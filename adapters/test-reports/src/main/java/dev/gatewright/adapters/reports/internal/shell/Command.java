package dev.gatewright.adapters.reports.internal.shell;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One program that a command line starts, with its launchers and wrappers taken off.
 *
 * @param words the program and its arguments; never empty
 * @param written what to type in the workspace to run it again, without its pipes
 * @param environment the variables set in front of it
 * @param writes the files that its redirections write
 * @param input its here-documents
 */
public record Command(
        List<String> words,
        String written,
        Map<String, String> environment,
        Folder folder,
        List<String> writes,
        String input,
        Plumbing plumbing) {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern WINDOWS_SUFFIX = Pattern.compile("\\.(exe|cmd|bat)$");

    /** The program's name, without its folder. */
    public String program() {
        return nameOf(words.get(0));
    }

    public List<String> arguments() {
        return words.subList(1, words.size());
    }

    /** Words as a line that a shell would split into the same words. */
    public static String line(List<String> words) {
        return words.stream()
                .map(word -> PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    static String nameOf(String program) {
        String name = program.substring(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
        return WINDOWS_SUFFIX.matcher(name).replaceFirst("");
    }
}
