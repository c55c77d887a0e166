package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.workspace.edits.Content;
import dev.gatewright.adapters.workspace.edits.Edit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;

/** Compares a snapshot with a commit, by the ids of their blobs. */
final class CommitComparison {
    private final Path top;
    private final String prefix;
    private final Snapshot now;
    private final Map<String, SeenFile> unmatched;
    private final List<Edit> edits = new ArrayList<>();

    CommitComparison(Path top, String prefix, Snapshot now) {
        this.top = top;
        this.prefix = prefix;
        this.now = now;
        unmatched = new HashMap<>(now.files());
    }

    List<Edit> with(GitObjects git, String commit) throws IOException {
        for (CommittedFile file : CommittedFile.in(git, commit, prefix)) {
            compare(file.path(), file, top);
        }
        for (SeenFile added : unmatched.values()) {
            String id = blobOf(added, added.git().top());
            edits.add(now.editOf(added.path(), null, file -> id));
        }
        edits.sort(Comparator.comparing(Edit::path));
        return edits;
    }

    private void compare(String path, CommittedFile was, Path checkout) throws IOException {
        if (was.isSubmodule()) {
            compareSubmodule(path, was);
            return;
        }
        SeenFile is = unmatched.remove(path);
        Content before = Content.of(was.id(), was::bytes);
        if (is != null) {
            String id = blobOf(is, checkout);
            if (!id.equals(was.id()) && !differsOnlyInLineEnds(is, was)) {
                edits.add(now.editOf(path, before, file -> id));
            }
        } else if (now.git().index().isSparse(prefix + path)) {
            compareStaged(path, was);
        } else if (Walk.isPolicy(path) || Stream.of(path.split("/")).noneMatch(Caches::isBookkeeping)) {
            edits.add(now.editOf(path, before, SeenFile::hash));
        }
    }

    private void compareSubmodule(String path, CommittedFile was) throws IOException {
        Path folder = Entry.resolve(now.root(), path);
        if (GitFolder.isRepository(folder)) {
            try {
                for (CommittedFile file : CommittedFile.in(new GitObjects(folder), was.id(), "")) {
                    compare(path + "/" + file.path(), file, folder);
                }
                return;
            } catch (MissingObjectException notFetched) {
                unmatched.keySet().removeIf(inside -> inside.startsWith(path + "/"));
            }
        }
        compareStaged(path, was);
    }

    /** For what is not on the disk. A file in a sparse folder has no entry of its own, and is taken as it was. */
    private void compareStaged(String path, CommittedFile was) {
        GitIndex.Staged staged = now.git().index().staged(prefix + path);
        if (staged == null ? was.isSubmodule() : !staged.blob().equals(was.id())) {
            edits.add(new Edit(
                    path,
                    Content.of(was.id(), () -> null),
                    staged == null ? null : Content.of(staged.blob(), () -> null),
                    false));
        }
    }

    private static String blobOf(SeenFile file, Path checkout) throws IOException {
        String clean = file.cleanBlob(checkout);
        if (clean != null) {
            return clean;
        }
        if (file.entry().attributes().size() <= Content.MAX_BYTES) {
            return idOf(file.bytes());
        }
        try (ObjectInserter.Formatter ids = new ObjectInserter.Formatter();
                InputStream bytes = Files.newInputStream(file.entry().file())) {
            return ids.idFor(Constants.OBJ_BLOB, file.entry().attributes().size(), bytes)
                    .name();
        }
    }

    /** Git may have turned the line ends when it checked the file out. */
    private static boolean differsOnlyInLineEnds(SeenFile is, CommittedFile was) throws IOException {
        String text = new String(is.bytes(), UTF_8);
        return text.contains("\r\n")
                && idOf(text.replace("\r\n", "\n").getBytes(UTF_8)).equals(was.id());
    }

    private static String idOf(byte[] bytes) {
        try (ObjectInserter.Formatter ids = new ObjectInserter.Formatter()) {
            return ids.idFor(Constants.OBJ_BLOB, bytes).name();
        }
    }
}
