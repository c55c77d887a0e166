package dev.gatewright.adapters.workspace;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Workspace;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The folder that an agent works in. Immutable and safe to share between threads; each call looks at the files afresh.
 * It needs no git, writes nothing, and reads no file through a link that leaves the folder.
 */
public final class WorkingFolder {
    private final Path folder;
    private final RevisionFilter filter;

    private WorkingFolder(Path folder, RevisionFilter filter) {
        this.folder = folder;
        this.filter = filter;
    }

    /** With the {@link RevisionFilter#defaults() default filter}. */
    public static WorkingFolder at(Path folder) {
        return at(folder, RevisionFilter.defaults());
    }

    /** With a filter that says which files the revision leaves out. */
    public static WorkingFolder at(Path folder, RevisionFilter filter) {
        return new WorkingFolder(folder, filter);
    }

    /**
     * A hash of the paths and bytes of the files, and of the targets of links, as {@code sha256:<hex>}. Times, modes and
     * commits are no part of it, nor is what the filter or a {@code .gitignore} leaves out, unless git tracks the latter.
     *
     * @throws InputException if the folder, or a file that counts, cannot be read
     */
    public String revision() {
        return snapshot().revision();
    }

    /** The {@link #revision()}, in a form that can tell which files changed. It fails as that does. */
    public Snapshot snapshot() {
        return walk(SeenFile::hashed);
    }

    /** The same, but it does not read the files that have not been written since they were noted. */
    public Snapshot snapshot(NotedFiles earlier) {
        return walk(earlier::hashed);
    }

    /** When each file that can be a part of a change was last written, by its path. It fails as {@link #revision()} does. */
    public Map<String, Instant> lastWritten() {
        Map<String, Instant> times = new LinkedHashMap<>();
        try {
            Walk.files(root(), filter)
                    .forEach(file -> times.put(
                            file.path(),
                            file.entry().attributes().lastModifiedTime().toInstant()));
        } catch (IOException failure) {
            throw unreadable(failure);
        }
        return times;
    }

    Snapshot walk(Function<SeenFile, @Nullable SeenFile> hashing) {
        try {
            return Walk.of(root(), filter, hashing);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    /**
     * What stands for one file's content in a revision; empty if there is no such file.
     *
     * @throws InputException if it cannot be read
     */
    public Optional<String> hashOf(String path) {
        try {
            Path file = Entry.resolve(root(), path);
            BasicFileAttributes attributes =
                    Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return attributes.isRegularFile() || attributes.isSymbolicLink()
                    ? Optional.of(SeenFile.hashOf(file, attributes))
                    : Optional.empty();
        } catch (NoSuchFileException gone) {
            return Optional.empty();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    /**
     * The top of the git checkout that a folder is a part of. There is none if the checkout ignores the folder.
     *
     * @throws InputException if an ignore file cannot be read
     */
    public static Optional<Path> checkoutOf(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        Optional<Path> top = GitFolder.topAbove(absolute);
        try {
            return top.isEmpty()
                            || top.get().equals(absolute)
                            || !GitView.within(top.get(), absolute).isIgnored()
                    ? top
                    : Optional.empty();
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
    }

    /**
     * The same folder in each other git worktree of its repository.
     *
     * @throws InputException if git's records of them cannot be read
     */
    public static List<Path> worktreesOf(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        Optional<Path> top = GitFolder.topAbove(absolute);
        try {
            return top.isEmpty()
                    ? List.of()
                    : GitFolder.of(top.get()).checkouts().stream()
                            .filter(other -> !other.equals(top.get()))
                            .map(other -> other.resolve(top.get().relativize(absolute)))
                            .toList();
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
    }

    /** The {@link #revision()} as a fact. */
    public Workspace observe() {
        return Workspace.builder()
                .revision(revision())
                .source(folder.toString())
                .build();
    }

    /**
     * A {@code file} fact for each output that the {@code step} facts among these declare, for the files in a declared
     * directory, and for a few files that are named like a missing output. Judge them after the given facts, whose
     * {@code file} facts they then replace. An output outside the folder does not exist.
     *
     * @throws InputException if the folder, or an output that is there, cannot be read
     */
    public List<Fact> observeOutputs(List<? extends Fact> facts) {
        try {
            return new Outputs(folder, root()).observe(facts);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private Path root() throws IOException {
        Path root = folder.toRealPath();
        if (!Files.isDirectory(root)) {
            throw new InputException(folder.toString(), "it is a file, where a folder is needed", "name its folder");
        }
        return root;
    }

    private InputException unreadable(IOException failure) {
        String file = failure instanceof FileSystemException located ? located.getFile() : null;
        return InputException.unreadable(file == null ? folder.toString() : file, failure);
    }
}
