package dev.gatewright.project;

import dev.gatewright.adapters.workspace.GitBase;
import dev.gatewright.adapters.workspace.Snapshot;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.errors.InputException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A folder as it is now, and its change: since the base that was named, or else since the unit of work began. */
final class LiveChange {
    private final Project project;
    private final WorkingFolder folder;
    private final Optional<Start> start;
    private @Nullable Snapshot now;

    LiveChange(Project project, WorkingFolder folder) {
        this.project = project;
        this.folder = folder;
        start = Start.of(project.journal());
    }

    /** Taken once, and only if it is needed. */
    Snapshot snapshot() {
        if (now == null) {
            now = start.isPresent() ? folder.snapshot(start.get().files()) : folder.snapshot();
        }
        return now;
    }

    /** Empty if there is neither a base nor a start. {@code revisions} are those that runs have tested. */
    Optional<Change> change(Collection<String> revisions) {
        Optional<Base> base = project.base();
        if (base.isPresent()) {
            try (GitBase git = GitBase.of(project.root(), base.get().commit())) {
                return Optional.of(since(git, base.get().name(), revisions));
            }
        }
        return start.map(begun -> {
            if (begun.commit().isEmpty()) {
                return placed(
                        project.change(begun.inWords(), begun.files().editsUntil(snapshot())), revisions, List.of());
            }
            try (GitBase git = commitOf(begun)) {
                return since(git, begun.inWords(), revisions);
            }
        });
    }

    private Change since(GitBase git, String name, Collection<String> revisions) {
        List<Edit> edits = now == null ? git.editsIn(folder) : git.editsUntil(now);
        return placed(
                project.change(name, edits),
                revisions,
                edits.stream().filter(edit -> !edit.ignored()).map(Edit::path).toList());
    }

    /** A file that differs from a commit, and has not changed since a revision, had changed before it. */
    private Change placed(Change change, Collection<String> revisions, List<String> sinceCommit) {
        if (start.isPresent() && !revisions.isEmpty()) {
            start.get().files().place(revisions, snapshot()).forEach((revision, between) -> {
                Set<String> before = new TreeSet<>(sinceCommit);
                between.changedAfter().forEach(before::remove);
                before.addAll(start.get().uncommitted());
                before.addAll(between.changedBefore());
                if (!before.isEmpty() || !between.changedAfter().isEmpty()) {
                    change.pastRevision(revision, before, between.changedAfter());
                }
            });
        }
        return change;
    }

    private GitBase commitOf(Start begun) {
        try {
            return GitBase.of(project.root(), begun.commit());
        } catch (InputException gone) {
            throw new InputException(
                    project.journal().toString(),
                    "this work began at commit " + begun.commit() + ", which is not in the history of HEAD",
                    "name a base with --base, or begin afresh with `gatewright start`");
        }
    }
}
