package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FileChange;
import dev.gatewright.facts.FileKind;
import dev.gatewright.facts.FileStatus;
import org.jspecify.annotations.Nullable;

/** What became of one file, and what it adds to the comparison of all tests and checks. */
record FileComparison(
        ChangedFile changed,
        boolean ignored,
        @Nullable String unread,
        int firstLine,
        TestComparison tests,
        CheckComparison checks) {
    static FileComparison of(Renames.Pair pair, Languages languages) {
        TestComparison tests = new TestComparison();
        CheckComparison checks = new CheckComparison(languages.common());
        Edit edit = pair.edit();
        Content.Reading was = read(edit.before(), pair.formerPath());
        Content.Reading is = read(edit.after(), edit.path());
        String unread = is.problem() == null ? was.problem() : is.problem();
        FileKind kind = languages.kindOf(edit.path());
        if (kind == FileKind.SOURCE && Content.Reading.BINARY.equals(unread) && !languages.knows(edit.path())) {
            kind = FileKind.DATA;
        }
        FileStatus status = pair.status();
        int line = firstDifference(was.text(), is.text());
        boolean cosmetic = false;
        if (languages.isSnapshot(pair.formerPath())) {
            if (edit.before() != null && !pair.isSameContent()) {
                tests.addSnapshot(edit.path(), was.text(), edit.after() == null ? null : is.text(), line);
            }
        } else if (unread == null) {
            try {
                Version before = Version.of(pair.formerPath(), was.text(), languages);
                Version after = Version.of(edit.path(), is.text(), languages);
                cosmetic = status == FileStatus.MODIFIED && before.code().meansTheSameAs(after.code());
                tests.add(before, after);
                checks.add(before, after, status);
            } catch (Patience.Exhausted slow) {
                unread = slow.getMessage();
            }
        }
        return new FileComparison(
                new ChangedFile(edit.path(), pair.formerPath(), status, kind, cosmetic),
                edit.ignored(),
                unread,
                line,
                tests,
                checks);
    }

    Fact toFact() {
        return FileChange.builder()
                .path(changed.path())
                .status(changed.status())
                .renamedFrom(changed.status() == FileStatus.RENAMED ? changed.formerPath() : null)
                .kind(changed.kind())
                .cosmetic(changed.cosmetic())
                .ignored(ignored)
                .unread(unread)
                .source(changed.path() + ":" + firstLine)
                .build();
    }

    private static Content.Reading read(@Nullable Content content, String path) {
        return content == null ? Content.Reading.NOTHING : content.read(path);
    }

    private static int firstDifference(String before, String after) {
        int line = 1;
        for (int at = 0;
                at < Math.min(before.length(), after.length() - 1) && before.charAt(at) == after.charAt(at);
                at++) {
            line += after.charAt(at) == '\n' ? 1 : 0;
        }
        return line;
    }
}
