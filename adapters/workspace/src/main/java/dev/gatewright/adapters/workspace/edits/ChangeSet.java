package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.Fact;
import java.util.ArrayList;
import java.util.List;

/** What a set of edits did. Immutable and safe to share between threads. */
public final class ChangeSet {
    /** That of no edits. */
    public static final ChangeSet NONE = new ChangeSet(List.of(), List.of());

    private final List<ChangedFile> files;
    private final List<Fact> facts;

    private ChangeSet(List<ChangedFile> files, List<Fact> facts) {
        this.files = List.copyOf(files);
        this.facts = List.copyOf(facts);
    }

    /**
     * Compares the two sides of each edit. Give all the edits of a change at once, or a test that moved between files
     * looks removed.
     *
     * @throws dev.gatewright.errors.InputException if a file cannot be read
     */
    public static ChangeSet of(List<Edit> edits, Languages languages) {
        List<ChangedFile> files = new ArrayList<>();
        List<Fact> facts = new ArrayList<>();
        TestComparison tests = new TestComparison();
        CheckComparison checks = new CheckComparison(languages.common());
        for (FileComparison file : Renames.among(edits).parallelStream()
                .map(pair -> FileComparison.of(pair, languages))
                .toList()) {
            files.add(file.changed());
            facts.add(file.toFact());
            tests.addAll(file.tests());
            checks.addAll(file.checks());
        }
        facts.addAll(tests.facts());
        facts.addAll(checks.facts());
        return new ChangeSet(files, facts);
    }

    /** The files, by path. */
    public List<ChangedFile> files() {
        return files;
    }

    /** A {@code file_change} for each file, and then each {@code test_edit} and {@code check_edit}. */
    public List<Fact> facts() {
        return facts;
    }
}
