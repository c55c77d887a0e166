package dev.gatewright;

import dev.gatewright.internal.cases.CaseResult;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.pack.Pack;
import java.util.List;

/** How some {@link Cases} went. Immutable. */
public final class CaseReport {
    private final CaseRun run;
    private final List<String> measured;

    CaseReport(CaseRun run, List<String> measured) {
        this.run = run;
        this.measured = measured;
    }

    /** Whether every case got its verdict, and no rule is {@link #untested()}. */
    public boolean passed() {
        return run.passed() && untested().isEmpty();
    }

    /** In the order of their files. */
    public List<Result> results() {
        return run.results().stream()
                .map(result -> new Result(result, run.pack()))
                .toList();
    }

    /** The rules that no case fired. Empty for cases that are not the pack's own. */
    public List<ListedRule> unfired() {
        return run.unfired().stream()
                .filter(rule -> measured.contains(rule.gate()))
                .map(rule -> new ListedRule(rule, run.pack()))
                .toList();
    }

    /** Those of {@link #unfired()} that fail the run: all but the rules of gates in format 1. */
    public List<ListedRule> untested() {
        return unfired().stream()
                .filter(rule -> run.pack().manifest().gate(rule.gate()).isCurrent())
                .toList();
    }

    /** How one case went. */
    public static final class Result {
        private final CaseResult result;
        private final Pack pack;

        private Result(CaseResult result, Pack pack) {
            this.result = result;
            this.pack = pack;
        }

        /** The gate in whose folder it lies; empty for a case of the whole pack. */
        public String gate() {
            return result.tested().gate();
        }

        /** As its file gives it. */
        public String name() {
            return result.tested().name();
        }

        /** {@code file:line}. */
        public String place() {
            return result.tested().place();
        }

        /** Whether there are no {@link #differences()}. */
        public boolean passed() {
            return result.passed();
        }

        /** A line for each way in which it failed. */
        public List<String> differences() {
            return result.differences();
        }

        /** The rules in the order in which they fired, once for each firing. */
        public List<ListedRule> fired() {
            return result.fired().stream()
                    .map(rule -> new ListedRule(rule, pack))
                    .toList();
        }
    }
}
