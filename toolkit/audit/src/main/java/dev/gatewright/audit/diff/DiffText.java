package dev.gatewright.audit.diff;

import static dev.gatewright.rules.Texts.count;
import static java.util.stream.Collectors.groupingBy;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.gatewright.audit.formats.Style;
import dev.gatewright.audit.formats.View;
import dev.gatewright.audit.internal.SettingValues;
import dev.gatewright.audit.internal.changes.Change;
import dev.gatewright.audit.internal.changes.Part;
import dev.gatewright.audit.internal.changes.Part.Kind;
import dev.gatewright.audit.internal.changes.PartKey;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The differences for a terminal: a heading for each gate, and under it a line for each part, with the lines that changed. */
final class DiffText {
    private static final int MAX_USERS = 5;
    private static final Set<Kind> WITH_CODE = EnumSet.of(Kind.RULE, Kind.FUNCTION, Kind.DECLARATION, Kind.SENTENCE);

    private final View view;
    private final Set<String> inOnePackOnly = new HashSet<>();
    private final StringBuilder text = new StringBuilder();

    DiffText(View view) {
        this.view = view;
    }

    String render(List<Change> all, String beforeDigest, String afterDigest) {
        all.stream()
                .filter(change -> change.key().kind() == Kind.GATE && (change.isAdded() || change.isRemoved()))
                .forEach(change -> inOnePackOnly.add(change.key().gate()));
        List<Change> changes = all.stream().filter(this::isShown).toList();
        if (changes.isEmpty()) {
            boolean isSame = beforeDigest.equals(afterDigest);
            line(0, Style.BOLD, isSame ? "no differences" : "no differences of these kinds", isSame ? afterDigest : "");
            return text.toString();
        }
        changes.stream()
                .collect(groupingBy(change -> change.key().gate(), LinkedHashMap::new, Collectors.toList()))
                .forEach(this::gate);
        line(0, Style.BOLD, totals(changes), "");
        line(1, Style.DIM, "from " + beforeDigest, "");
        line(1, Style.DIM, "to   " + afterDigest, "");
        return text.toString();
    }

    private static String totals(List<Change> changes) {
        List<String> totals = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            long number = changes.stream()
                    .filter(change -> change.key().kind() == kind)
                    .count();
            if (number > 0) {
                totals.add(count(number, kind.id()));
            }
        }
        return "they differ in " + String.join(", ", totals);
    }

    /** Of a gate that only one pack has, the names of its rules say enough. */
    private boolean isShown(Change change) {
        Kind kind = change.key().kind();
        return !inOnePackOnly.contains(change.key().gate()) || kind == Kind.RULE || !WITH_CODE.contains(kind);
    }

    private void gate(String id, List<Change> changes) {
        line(0, Style.BOLD, id.isEmpty() ? "the whole pack" : id, "");
        for (Change change : changes) {
            heading(change);
            boolean isInBoth = !change.isAdded() && !change.isRemoved();
            if (isInBoth
                    || (change.isAdded()
                            && !inOnePackOnly.contains(id)
                            && WITH_CODE.contains(change.key().kind()))) {
                lines(Change.linesOf(change.before()), Change.linesOf(change.after()));
            }
            users(change.users());
        }
        text.append('\n');
    }

    private void heading(Change change) {
        PartKey key = change.key();
        String sign = change.isAdded() ? "+" : change.isRemoved() ? "-" : "~";
        boolean isQuoted = key.kind() == Kind.RULE || key.kind() == Kind.ORDER || key.kind() == Kind.SENTENCE;
        String words = sign + " " + key.kind().id() + " "
                + (isQuoted ? '"' + key.name() + '"' : key.name())
                + (change.formerName().isEmpty() ? "" : ", in place of \"" + change.formerName() + '"')
                + values(change);
        line(1, styleOf(sign), words, change.part().place());
    }

    private static String values(Change change) {
        Object before = valueOf(change.before());
        Object after = valueOf(change.after());
        if (Objects.equals(before, after)) {
            return "";
        }
        if (before == null || after == null) {
            return ": " + SettingValues.show(change.part().value());
        }
        return ": " + SettingValues.showChange(before, after);
    }

    private static @Nullable Object valueOf(@Nullable Part part) {
        return part == null ? null : part.value();
    }

    private void lines(List<String> before, List<String> after) {
        UnifiedDiffUtils.generateUnifiedDiff("", "", before, DiffUtils.diff(before, after), 0).stream()
                .skip(2)
                .filter(line -> !line.startsWith("@@"))
                .forEach(line -> line(3, styleOf(line), line.charAt(0) + " " + line.substring(1), ""));
    }

    private void users(List<PartKey> rules) {
        rules.stream()
                .limit(MAX_USERS)
                .forEach(rule -> line(3, Style.DIM, "used by \"" + rule.name() + "\" of " + rule.gate(), ""));
        if (rules.size() > MAX_USERS) {
            line(3, Style.DIM, "and by " + (rules.size() - MAX_USERS) + " more", "");
        }
    }

    private static Style styleOf(String signed) {
        return signed.startsWith("+") ? Style.GREEN : signed.startsWith("-") ? Style.RED : Style.YELLOW;
    }

    private void line(int depth, Style style, String words, String aside) {
        text.append("  ".repeat(depth)).append(view.paint(style, words));
        text.append(aside.isEmpty() ? "" : "  " + view.paint(Style.DIM, aside)).append('\n');
    }
}
