package dev.gatewright.project;

import dev.gatewright.adapters.workspace.Globs;
import dev.gatewright.adapters.workspace.edits.ChangeSet;
import dev.gatewright.adapters.workspace.edits.ChangedFile;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.facts.ChangeBase;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.PastRevision;
import dev.gatewright.facts.ProtectedFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Edits, as a project's config sees them: which checks they touch, and which files need an approval. {@link
 * Project#facts} makes one from the disk; make your own where you know the edits in another way. Not thread-safe.
 */
public final class Change {
    private final Project project;
    private final String base;
    private final ChangeSet edits;
    private final List<Fact> pastRevisions = new ArrayList<>();
    private final Set<String> paths = new TreeSet<>();

    Change(Project project, String base, List<Edit> edits) {
        this.project = project;
        this.base = base;
        this.edits = edits.isEmpty() ? ChangeSet.NONE : ChangeSet.of(edits, project.languages());
        files().forEach(file -> paths.addAll(List.of(file.path(), file.formerPath())));
    }

    /** The files that changed, by path. */
    public List<ChangedFile> files() {
        return edits.files();
    }

    /**
     * Says how a revision that a run tested differs from the base and from the present. Without this, a pass of another
     * revision than the present is stale, whatever has changed.
     */
    public Change pastRevision(String revision, Collection<String> changedBefore, Collection<String> changedAfter) {
        pastRevisions.add(PastRevision.builder()
                .revision(revision)
                .changedBefore(changedBefore)
                .changedAfter(changedAfter)
                .source(project.root().toString())
                .build());
        paths.addAll(changedAfter);
        return this;
    }

    /**
     * Its facts, from {@code change_base} to {@code check_match}. Judge them before any waiver that is to cover them.
     *
     * @param history the other facts of the work, whose runs and builds are compared with the checks
     */
    public List<Fact> facts(List<? extends Fact> history) {
        Policy policy = project.config().policy();
        List<Fact> facts = new ArrayList<>();
        facts.add(ChangeBase.builder()
                .name(base)
                .overruled(overruled())
                .source(project.root().toString())
                .build());
        edits.facts().forEach(fact -> facts.add(fact.withSource(fromHere(Objects.requireNonNull(fact.source())))));
        facts.addAll(pastRevisions);
        for (String path : protectedPaths()) {
            facts.add(ProtectedFile.builder()
                    .path(path)
                    .content(Approving.contentOf(project, path))
                    .source(fromHere(path))
                    .build());
        }
        if (!policy.checks().isEmpty()) {
            CheckMatcher matcher = new CheckMatcher(project, history);
            policy.checks().forEach(check -> facts.addAll(matcher.factsOf(check, paths)));
        }
        return facts;
    }

    /** A file that is renamed leaves one path and takes another, and either may be protected. */
    List<String> protectedPaths() {
        return files().stream()
                .flatMap(file -> Stream.of(file.formerPath(), file.path()))
                .distinct()
                .filter(project.config().policy()::protects)
                .toList();
    }

    private List<String> overruled() {
        Globs policyFiles = project.config().ownFiles();
        return project.base().isEmpty()
                ? List.of()
                : files().stream()
                        .flatMap(file -> Stream.of(file.formerPath(), file.path()))
                        .distinct()
                        .filter(policyFiles::match)
                        .toList();
    }

    /** As text, since not every file's name is a path under every locale. */
    private String fromHere(String place) {
        String root = project.root().normalize().toString();
        return root.isEmpty() ? place : root + "/" + place;
    }
}
