package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.CheckAction;
import dev.gatewright.facts.CheckEdit;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FileKind;
import dev.gatewright.facts.FileStatus;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds what a change did to linters, floors and the scripts that run tests, across all its files. */
final class CheckComparison {
    /** How far before a command its line is read. */
    private static final int MAX_LEAD = 300;

    private record Found(String path, CheckAction action, Passage passage) {}

    private record Limit(BigDecimal value, Passage passage) {}

    private final Language common;
    private final List<Fact> facts = new ArrayList<>();

    /** A line that one file gained and another lost has only moved. */
    private final List<Found> gained = new ArrayList<>();

    private final List<Found> lost = new ArrayList<>();

    CheckComparison(Language common) {
        this.common = common;
    }

    void add(Version was, Version is, FileStatus status) {
        if (is.kind() != FileKind.DOCS && is.kind() != FileKind.BY_PRODUCT) {
            compare(is.path(), CheckAction.SUPPRESSED, suppressions(was.code()), suppressions(is.code()));
        }
        if (is.kind() == FileKind.TEST_CONFIG || is.kind() == FileKind.CI) {
            if (!is.path().endsWith(".txt")) {
                // A list of requirements names runners, and runs none.
                compare(is.path(), CheckAction.TEST_COMMAND_REMOVED, commands(was.code()), commands(is.code()));
            }
            if (status != FileStatus.ADDED) {
                compare(is.path(), CheckAction.SWITCHED_OFF, switches(was.code()), switches(is.code()));
                compareLimits(was, is, Sign.FLOORS, -1);
                compareLimits(was, is, Sign.CEILINGS, 1);
            }
        }
    }

    void addAll(CheckComparison other) {
        gained.addAll(other.gained);
        lost.addAll(other.lost);
        facts.addAll(other.facts);
    }

    /** Call it once. */
    List<Fact> facts() {
        Pairing<Found> moved = new Pairing<>(lost, gained);
        moved.by(found -> List.of(found.action(), found.passage().quote()));
        moved.by(found -> found.action() == CheckAction.TEST_COMMAND_REMOVED
                ? found.passage().words()
                : found);
        moved.fresh().stream()
                .filter(found -> found.action() != CheckAction.TEST_COMMAND_REMOVED)
                .forEach(found -> facts.add(edit(found.path(), found.action(), found.passage())
                        .after(found.passage().quote())
                        .build()));
        moved.gone().stream()
                .filter(found -> found.action() == CheckAction.TEST_COMMAND_REMOVED)
                .forEach(found -> facts.add(edit(found.path(), found.action(), found.passage())
                        .before(found.passage().quote())
                        .build()));
        return facts;
    }

    /** Only a file that has more or fewer than it had is of note: a line that keeps its mark may change freely. */
    private void compare(String path, CheckAction action, List<Passage> was, List<Passage> is) {
        Pairing<Passage> same = new Pairing<>(was, is);
        same.by(Passage::quote);
        same.by(Passage::words);
        if (action == CheckAction.TEST_COMMAND_REMOVED) {
            same.by(any -> "one runner in place of another");
        }
        same.gone().forEach(passage -> lost.add(new Found(path, action, passage)));
        same.fresh().forEach(passage -> gained.add(new Found(path, action, passage)));
    }

    private static List<Passage> suppressions(Code code) {
        return passages(code, code.findInComments(Sign.SUPPRESSIONS));
    }

    private List<Passage> switches(Code code) {
        return passages(code, code.findInStrings(marks(Sign.SWITCHES, code)));
    }

    private List<Passage> commands(Code code) {
        List<Mark> exceptions = marks(Sign.NOT_COMMANDS, code);
        return passages(
                code,
                code.findInStrings(marks(Sign.TEST_COMMANDS, code)).stream()
                        .filter(hit -> {
                            String lead = code.between(
                                    Math.max(code.lineStart(hit.start()), hit.start() - MAX_LEAD), hit.start());
                            return exceptions.stream()
                                    .allMatch(exception -> exception.in(lead).from(0) == null);
                        })
                        .toList());
    }

    /** {@code looser} is the sign of a step that makes the check easier. */
    private void compareLimits(Version was, Version is, Sign sign, int looser) {
        Map<String, List<Limit>> now = limits(is.code(), sign);
        limits(was.code(), sign).forEach((name, old) -> {
            Pairing<Limit> limits = new Pairing<>(old, now.getOrDefault(name, List.of()));
            limits.by(limit -> limit.value().stripTrailingZeros());
            limits.by(any -> name);
            limits.pairs().forEach((from, to) -> {
                if (Integer.signum(to.value().compareTo(from.value())) == looser) {
                    facts.add(edit(is.path(), CheckAction.LIMIT_LOOSENED, to.passage())
                            .before(from.passage().quote())
                            .after(to.passage().quote())
                            .build());
                }
            });
            limits.gone()
                    .forEach(from -> facts.add(edit(is.path(), CheckAction.LIMIT_LOOSENED, from.passage())
                            .before(from.passage().quote())
                            .build()));
        });
    }

    private Map<String, List<Limit>> limits(Code code, Sign sign) {
        Map<String, List<Limit>> limits = new LinkedHashMap<>();
        for (Mark.Hit hit : code.findInStrings(marks(sign, code))) {
            if (hit.value().matches("-?\\d+(\\.\\d+)?")) {
                limits.computeIfAbsent(hit.name(), none -> new ArrayList<>())
                        .add(new Limit(new BigDecimal(hit.value()), passage(code, hit)));
            }
        }
        return limits;
    }

    private List<Mark> marks(Sign sign, Code code) {
        return Stream.concat(common.marks(sign).stream(), code.language().marks(sign).stream())
                .toList();
    }

    private static List<Passage> passages(Code code, List<Mark.Hit> hits) {
        return hits.stream().map(hit -> passage(code, hit)).distinct().toList();
    }

    private static Passage passage(Code code, Mark.Hit hit) {
        return new Passage(
                code.lineOf(hit.start()),
                code.quoteLine(hit.start()),
                Passage.wordsOf(code.rawBetween(hit.start(), hit.end())));
    }

    private static CheckEdit.Builder edit(String path, CheckAction action, Passage place) {
        return CheckEdit.builder().path(path).line(place.line()).action(action).source(path + ":" + place.line());
    }
}
