package dev.gatewright.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A command's streams, working folder and environment. Commands use no others, so tests can run them in process. */
public final class Terminal {
    public static final String STANDARD_INPUT = "-";

    private final InputStream in;
    private final OutputStream outBytes;
    private final OutputStream errBytes;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Path folder;
    private final Map<String, String> environment;
    private final Screens screens;

    /** Which of the two output streams a person is watching. */
    public record Screens(boolean out, boolean err) {}

    public Terminal(
            InputStream in,
            OutputStream out,
            OutputStream err,
            Path folder,
            Map<String, String> environment,
            Screens screens) {
        this.in = in;
        this.outBytes = out;
        this.errBytes = err;
        this.out = new PrintWriter(out, false, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
        this.folder = folder;
        this.environment = environment;
        this.screens = screens;
    }

    /** This process's own. Java cannot tell which stream is a terminal, so the launcher says. */
    public static Terminal system() {
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Path.of(""),
                usersEnvironment(),
                new Screens(Boolean.getBoolean("gatewright.tty.out"), Boolean.getBoolean("gatewright.tty.err")));
    }

    /** The launcher may have changed the locale for Java's sake, which the user's commands must not see. */
    private static Map<String, String> usersEnvironment() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        String locale = System.getProperty("gatewright.lc_all");
        if (locale != null) {
            environment.compute("LC_ALL", (name, changed) -> locale.isEmpty() ? null : locale);
        }
        return environment;
    }

    public InputStream in() {
        return in;
    }

    /** For results and nothing else, in UTF-8. It is flushed when the command ends. */
    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    /** Standard output, for bytes that must pass unchanged. */
    public OutputStream outBytes() {
        return outBytes;
    }

    /** Standard error, for bytes that must pass unchanged. */
    public OutputStream errBytes() {
        return errBytes;
    }

    /** The working folder, absolute. */
    public Path folder() {
        return folder.toAbsolutePath();
    }

    /** A path that the user typed. Options and parameters of type {@code Path} have been through this. */
    public Path path(String typed) {
        return folder.resolve(typed);
    }

    /** The files that the user typed, of which one may be {@code -}. */
    public List<Input> inputs(List<String> typed) {
        if (Collections.frequency(typed, STANDARD_INPUT) > 1) {
            throw new InputException("", "standard input is named twice", "give `-` once");
        }
        if (typed.contains("")) {
            throw new InputException("", "a file name is empty", "check the variable that should hold it");
        }
        return typed.stream()
                .map(name -> name.equals(STANDARD_INPUT) ? Input.of("<stdin>", in) : Input.of(path(name)))
                .toList();
    }

    /** The same file by the name that reads best in a message: relative, if it lies in the working folder. */
    public Path shortest(Path file) {
        Path absolute = file.toAbsolutePath();
        if (!absolute.startsWith(folder())) {
            return file;
        }
        return folder.resolve(absolute.equals(folder()) ? Path.of(".") : folder().relativize(absolute));
    }

    public Map<String, String> environment() {
        return environment;
    }

    /** Empty if the variable is not set, or is set to nothing. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** Whether standard output goes to a person, and not to a file or a program. */
    public boolean isWatched() {
        return screens.out();
    }

    /** Whether standard output takes colours. */
    public boolean colour() {
        return takesColour(screens.out());
    }

    /** Users' text for standard output: made {@link SafeText#line safe}, and styled if colour is on. */
    public String paint(Style style, String text) {
        return style.apply(SafeText.line(text), colour());
    }

    /** Says on standard error why the command cannot go on. */
    public void error(String message) {
        tell(Style.RED, "error:", message);
    }

    public void warn(String message) {
        tell(Style.YELLOW, "warning:", message);
    }

    /** Says on standard error what was done. */
    public void note(String message) {
        tell(Style.DIM, "gatewright:", message);
    }

    /** A bar on standard error for this many steps, which shows only on a terminal. */
    public Progress progress(String label, long total) {
        return new Progress(
                isCapable(screens.err()) ? err : new PrintWriter(OutputStream.nullOutputStream(), false, UTF_8),
                label,
                total);
    }

    private void tell(Style style, String label, String message) {
        out.flush();
        err.println(style.apply(label, takesColour(screens.err())) + " " + SafeText.line(message));
    }

    private boolean takesColour(boolean screen) {
        return isCapable(screen) && variable("NO_COLOR").isEmpty();
    }

    private boolean isCapable(boolean screen) {
        return screen && !"dumb".equals(environment.get("TERM"));
    }
}
