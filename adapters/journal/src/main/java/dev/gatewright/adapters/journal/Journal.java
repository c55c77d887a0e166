package dev.gatewright.adapters.journal;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.input.Input;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * The facts of one unit of work, in a file that only grows.
 *
 * <pre>{@code
 * Journal journal = Journal.at(Path.of(".gatewright/journal.jsonl"));
 * journal.append(run).ifPresent(System.err::println);
 * Verdict verdict = gates.judge(journal.read());
 * }</pre>
 *
 * <p>Any number of threads and processes may append and read at once. An instance holds nothing open. On POSIX a process
 * loses its lock on a file when it closes any handle on it, so while your threads append, read the file only through
 * this class or {@link JournalAdapter}.
 */
public final class Journal {
    private final Path path;

    private Journal(Path path) {
        this.path = path;
    }

    /** The journal in this file, which the first append creates, with its folders. */
    public static Journal at(Path file) {
        return new Journal(file);
    }

    /** Where it lies. */
    public Path path() {
        return path;
    }

    /** {@link #read(Collection)} with the {@link FactType#builtIn() built-in} types. */
    public List<Fact> read() {
        return read(FactType.builtIn());
    }

    /**
     * Every fact, oldest first; none if the file is empty. It waits for an append that is under way, and needs no right
     * to write.
     *
     * @throws InputException if the file is missing or damaged, or its last line is torn
     */
    public List<Fact> read(Collection<FactType> known) {
        return new JournalAdapter(known).readAllowingNone(Input.of(path));
    }

    /** As {@link #read(Collection)}, but a fact of any other type is passed over. */
    public List<Fact> readOnly(Collection<FactType> wanted) {
        return new JournalAdapter(wanted, true).readAllowingNone(Input.of(path));
    }

    /** {@link #append(List)} for one fact. */
    public Optional<Problem> append(Fact fact) {
        return append(List.of(fact));
    }

    /**
     * Adds all the facts or none. When it returns they are on the disk.
     *
     * <p>A torn last line, which a killed writer left, is first moved to {@code <file>.torn-<n>}. If it was recording a
     * test run or a build, a failed one takes its place, so that an earlier pass does not speak for it.
     *
     * @return a warning to show, if a torn line was set aside
     * @throws InputException if the file cannot be written, or is not UTF-8 JSON Lines of this format; it is then as it
     *     was
     */
    public Optional<Problem> append(List<? extends Fact> facts) {
        if (facts.isEmpty()) {
            return Optional.empty();
        }
        try {
            createFolder(folderOf(path));
            try (LockedFile file = LockedFile.forWriting(path)) {
                return append(file, List.copyOf(facts));
            }
        } catch (IOException failure) {
            throw InputException.unwritable(path.toString(), failure);
        }
    }

    private Optional<Problem> append(LockedFile file, List<Fact> facts) throws IOException {
        Layout.requireAppendable(file);
        Optional<TornLine> torn = TornLine.find(file);
        if (torn.isPresent()) {
            return Optional.of(appendOver(torn.get(), file, facts));
        }
        long end = file.size();
        if (end == 0) {
            sync(folderOf(path));
        }
        String lead = TornLine.endsWithLineEnd(file) ? "" : "\n";
        Append.write(bytes -> file.replaceFrom(end, bytes), new byte[0], lead, facts);
        return Optional.empty();
    }

    private Problem appendOver(TornLine torn, LockedFile file, List<Fact> facts) throws IOException {
        Path aside = setAside(torn);
        List<Fact> standIns = StandIns.of(torn, aside.toString());
        List<Fact> all = new ArrayList<>(standIns);
        all.addAll(facts);
        Append.write(bytes -> file.replaceFrom(torn.offset(), bytes), torn.bytes(), "", all);
        String problem = "a torn last line was set aside in " + aside;
        return standIns.isEmpty()
                ? new Problem(torn.place(), problem, "record it again if it is still true")
                : new Problem(
                        torn.place(), problem + ", and the run that it was recording counts as failed", "rerun it");
    }

    private Path setAside(TornLine torn) throws IOException {
        for (int number = 1; ; number++) {
            Path aside = path.resolveSibling(path.getFileName() + ".torn-" + number);
            if (!Files.exists(aside, LinkOption.NOFOLLOW_LINKS)) {
                try (FileOutputStream copy =
                        new FileOutputStream(aside.toAbsolutePath().toFile())) {
                    copy.write(torn.bytes());
                    copy.getFD().sync();
                }
                sync(folderOf(path));
                return aside;
            }
        }
    }

    private static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            createFolder(folderOf(folder));
            Files.createDirectories(folder);
            sync(folderOf(folder));
        }
    }

    private static Path folderOf(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null) {
            throw new NoSuchFileException(file.toString());
        }
        return folder;
    }

    /** A new name is durable only once its folder is synced. */
    private static void sync(Path folder) {
        try (FileChannel entries = FileChannel.open(folder)) {
            entries.force(true);
        } catch (IOException unsupported) {
            // Windows and some network file systems cannot sync a folder, and offer nothing in its place.
        }
    }
}
