package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.reports.internal.runs.Run;
import dev.gatewright.adapters.reports.internal.scope.Selection;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The {@code suite_run} facts of a whole history. Seeing all of it lets a failure's scope say more than its command line
 * does: it also lists each filter of another run that all its tests meet, such as a shorter {@code -run} pattern.
 */
final class SuiteRuns {
    /** For each selection, the position of its last run that passed, and of its last in which tests ran. */
    private final Map<Selection, Integer> lastPass = new LinkedHashMap<>();

    private final Map<Selection, Integer> lastExecution = new HashMap<>();
    private final Map<Selection, List<Selection>> widerPasses = new HashMap<>();

    private SuiteRuns(List<Timeline.Entry> entries) {
        for (int i = 0; i < entries.size(); i++) {
            Run run = entries.get(i).tests().run();
            if (run.result() == Run.Result.PASSED) {
                lastPass.put(run.selection(), i);
            }
            if (run.result() == Run.Result.PASSED || run.result() == Run.Result.FAILED) {
                lastExecution.put(run.selection(), i);
            }
        }
    }

    static List<Fact> of(List<Timeline.Entry> entries) {
        SuiteRuns history = new SuiteRuns(entries);
        List<Fact> facts = new ArrayList<>();
        Timeline.Entry neverRan = null;
        for (int i = 0; i < entries.size(); i++) {
            Timeline.Entry entry = entries.get(i);
            Run run = entry.tests().run();
            switch (run.result()) {
                case PASSED, EMPTY -> facts.add(describe(run, entry).build());
                case FAILED, BROKEN ->
                    history.failures(run, i)
                            .forEach(part -> facts.add(describe(part, entry)
                                    .scope(history.scope(part.selection()))
                                    .build()));
                case NOT_RUN, ABORTED -> neverRan = run.selection().executes() ? entry : neverRan;
                case UNKNOWN -> {}
            }
        }
        // A mistyped command among real runs is noise. That no test could be started at all is news.
        if (facts.isEmpty() && neverRan != null) {
            facts.add(describe(neverRan.tests().run(), neverRan).ran(false).build());
        }
        return facts;
    }

    /** A failure as one run, as one for each of its targets if later passes take them apart, or as none. */
    private List<Run> failures(Run run, int position) {
        Selection selection = run.selection();
        if (run.result() == Run.Result.BROKEN && loadsLater(selection, position)) {
            return List.of();
        }
        List<Selection> parts = selection.parts();
        if (passesLater(selection, position) || parts.stream().noneMatch(part -> passesLater(part, position))) {
            return List.of(run);
        }
        return parts.stream()
                .map(part -> new Run(part, run.result(), run.summary().bare(), run.exitCode()))
                .toList();
    }

    private boolean loadsLater(Selection selection, int position) {
        return lastExecution.entrySet().stream()
                .anyMatch(later -> later.getValue() > position && selection.meets(later.getKey()));
    }

    private boolean passesLater(Selection selection, int position) {
        return widerPasses(selection).stream().anyMatch(pass -> lastPass.getOrDefault(pass, 0) > position);
    }

    private List<String> scope(Selection selection) {
        return Stream.concat(Stream.of(selection), widerPasses(selection).stream())
                .flatMap(wide -> wide.scope().stream())
                .distinct()
                .toList();
    }

    private List<Selection> widerPasses(Selection selection) {
        return widerPasses.computeIfAbsent(
                selection,
                narrow -> lastPass.keySet().stream().filter(narrow::isWithin).toList());
    }

    private static SuiteRun.Builder describe(Run run, Timeline.Entry entry) {
        return run.describe(SuiteRun.builder())
                .revision(entry.revision())
                .meta(Map.of("command", entry.tests().command()))
                .source(entry.tests().place());
    }
}
