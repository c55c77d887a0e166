package dev.gatewright.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.audit.formats.Style;
import dev.gatewright.audit.formats.View;
import dev.gatewright.project.Caller;
import dev.gatewright.text.SafeText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A command's streams, working folder and environment. Commands use no others, so tests can run them in process. */
public final class Terminal implements Caller {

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

    @Override
    public Path workingFolder() {
        return folder;
    }

    /** A path that the user typed. Options and parameters of type {@code Path} have been through this. */
    public Path path(String typed) {
        return folder.resolve(typed);
    }

    @Override
    public Map<String, String> environment() {
        return environment;
    }

    /** Whether standard output goes to a person, and not to a file or a program. */
    public boolean isWatched() {
        return screens.out();
    }

    /** Whether standard output takes colours. */
    public boolean colour() {
        return takesColour(screens.out());
    }

    /** How results are shown on standard output. */
    public View view() {
        // GitHub takes an annotation's path from the top of the checkout, whatever the step's working folder.
        return View.PLAIN
                .from(variable("GITHUB_WORKSPACE").map(Path::of).orElse(folder))
                .withColour(colour());
    }

    /** Users' text for standard output: made {@link SafeText#line safe}, and styled if colour is on. */
    public String paint(Style style, String text) {
        return view().paint(style, text);
    }

    /** Says on standard error why the command cannot go on. */
    @Override
    public void error(String message) {
        tell(Style.RED, "error:", message);
    }

    @Override
    public void warn(String message) {
        tell(Style.YELLOW, "warning:", message);
    }

    /** Says on standard error what was done. */
    @Override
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
        err.println(
                View.PLAIN.withColour(takesColour(screens.err())).paint(style, label) + " " + SafeText.line(message));
    }

    private boolean takesColour(boolean screen) {
        return isCapable(screen) && variable("NO_COLOR").isEmpty();
    }

    private boolean isCapable(boolean screen) {
        return screen && !"dumb".equals(environment.get("TERM"));
    }
}
