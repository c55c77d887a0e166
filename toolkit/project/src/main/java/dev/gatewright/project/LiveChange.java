package dev.gatewright.project;

import dev.gatewright.adapters.workspace.GitBase;
import dev.gatewright.adapters.workspace.Snapshot;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.errors.InputException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The change on the disk: since the base that was named, or else since the unit of work began. */
final class LiveChange {
    private LiveChange() {}

    /** Empty if there is neither. {@code revisions} are those that runs have tested. */
    static Optional<Change> of(Project project, Snapshot now, Collection<String> revisions) {
        Optional<Start> start = Start.of(project.journal());
        Optional<Base> base = project.base();
        if (base.isEmpty() && start.isEmpty()) {
            return Optional.empty();
        }
        String name = base.map(Base::name).orElseGet(() -> start.orElseThrow().inWords());
        String commit =
                base.map(Base::commit).orElseGet(() -> start.orElseThrow().commit());
        List<Edit> edits;
        Change change;
        if (commit.isEmpty()) {
            edits = start.orElseThrow().files().editsUntil(now);
            change = project.change(name, edits);
        } else {
            try (GitBase git = open(project, commit, base.isPresent())) {
                edits = git.editsUntil(now);
                change = project.change(name, edits);
            }
        }
        start.ifPresent(begun -> begun.files().place(revisions, now).forEach((revision, between) -> {
            Set<String> before = new TreeSet<>(begun.uncommitted());
            before.addAll(between.changedBefore());
            if (!commit.isEmpty()) {
                edits.stream()
                        .filter(edit -> !edit.ignored())
                        .map(Edit::path)
                        .filter(Predicate.not(Set.copyOf(between.changedAfter())::contains))
                        .forEach(before::add);
            }
            if (!before.isEmpty() || !between.changedAfter().isEmpty()) {
                change.pastRevision(revision, before, between.changedAfter());
            }
        }));
        return Optional.of(change);
    }

    private static GitBase open(Project project, String commit, boolean wasNamed) {
        try {
            return GitBase.of(project.root(), commit);
        } catch (InputException gone) {
            throw wasNamed
                    ? gone
                    : new InputException(
                            project.journal().toString(),
                            "this work began at commit " + commit + ", which is not in the history of HEAD",
                            "name a base with --base, or begin afresh with `gatewright start`");
        }
    }
}
