package dev.gatewright;

import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.mutation.Mutant;
import dev.gatewright.internal.mutation.Mutation;
import dev.gatewright.internal.pack.Pack;
import java.util.List;
import java.util.Set;

/** Rules with one mistake each, which show what a pack's cases would not notice. */
public final class Mutants {
    private final Pack pack;
    private final Mutation mutation;

    /** The mistakes that are tried. */
    public enum Kind {
        /** The rule is dropped. */
        RULE,
        /** A pattern, {@code not}, {@code exists} or {@code eval} is dropped. */
        CONDITION,
        /** A constraint is dropped, or one side of its {@code ||} or {@code &&}. */
        CONSTRAINT,
        /** A comparison gains or loses its boundary. */
        BOUNDARY
    }

    /** What became of a mutant. */
    public enum Fate {
        /** A case failed, or a rule threw or looped. */
        KILLED,
        /** No case noticed it. */
        SURVIVED,
        /** It does not compile, so it is left out of the score. */
        INVALID
    }

    Mutants(CaseRun baseline, List<String> gates, Set<Kind> kinds) {
        this.pack = baseline.pack();
        this.mutation = new Mutation(baseline, gates, kinds);
    }

    /** How many there are. */
    public int size() {
        return mutation.mutants().size();
    }

    /** Compiles and tries each, which takes minutes for a large pack. {@code tried} is called after each that runs. */
    public List<Result> run(Runnable tried) {
        return mutation.run(tried).entrySet().stream()
                .map(entry -> new Result(entry.getKey(), entry.getValue(), pack))
                .toList();
    }

    /** One mutant, and what became of it. */
    public static final class Result {
        private final Mutant mutant;
        private final Fate fate;
        private final Pack pack;

        private Result(Mutant mutant, Fate fate, Pack pack) {
            this.mutant = mutant;
            this.fate = fate;
            this.pack = pack;
        }

        /** The rule that was changed. */
        public ListedRule rule() {
            return new ListedRule(mutant.rule(), pack);
        }

        /** The kind of mistake. */
        public Kind kind() {
            return mutant.kind();
        }

        /** The line of the mistake in the rule's file. */
        public int line() {
            return mutant.line();
        }

        /** That line, with the path that the file was read from. */
        public String place() {
            return pack.source().file(mutant.rule().file()).place(line());
        }

        /** The mistake, such as {@code without `count > 0`}. */
        public String change() {
            return mutant.change();
        }

        /** What became of it. */
        public Fate fate() {
            return fate;
        }
    }
}
