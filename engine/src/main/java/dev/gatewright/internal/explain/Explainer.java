package dev.gatewright.internal.explain;

import dev.gatewright.Finding;
import dev.gatewright.GateStatus;
import dev.gatewright.Verdict;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.explain.Reason.Kind;
import dev.gatewright.internal.explain.Trace.Fired;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Judges one unit of work, and then answers questions about that run. Not thread-safe. */
public final class Explainer {
    private static final int MAX_TREES = 3;

    private final Judge judge;
    private final List<? extends Fact> facts;
    private final Verdict verdict;
    private final Trace trace;
    private final Display display;
    private final Candidates candidates;
    private final FindingTrees trees;

    /** A finding or firing that is only explained if it is among the first few. */
    private record Answer(String order, Supplier<Reason> tree) {}

    /** Fails as judging does. */
    public Explainer(Judge judge, List<? extends Fact> facts) {
        this.judge = judge;
        this.facts = facts;
        trace = new Trace(judge);
        verdict = judge.judge(facts, null, trace);
        display = new Display(trace, new Clauses(judge.pack()), judge.settings());
        candidates = new Candidates(trace);
        trees = new FindingTrees(verdict, display, candidates);
    }

    /** With a subject, the verdict on that one. */
    public Explanation explainVerdict(@Nullable String subject) {
        Verdict asked = subject == null ? verdict : judge.judge(facts, subject);
        Clearance clearance = new Clearance(display, candidates, judge.pack().manifest(), focusOn(subject));
        return new VerdictReasons(judge, asked, trees, clearance).explain();
    }

    /** With a subject, only what concerns that one. */
    public Explanation explain(Question question, @Nullable String subject) {
        Focus focus = focusOn(subject);
        List<Answer> answers = answers(question, subject, focus);
        if (answers.isEmpty() && subject != null && focus.keys().isEmpty()) {
            throw new InputException(
                    "", "no fact names the subject " + Spelling.quote(subject), "check its spelling, or leave it out");
        }
        List<Reason> reasons = new ArrayList<>();
        answers.stream()
                .sorted(Comparator.comparing(Answer::order))
                .limit(MAX_TREES)
                .forEach(answer -> reasons.add(answer.tree().get()));
        if (answers.size() > MAX_TREES) {
            reasons.add(Reason.note("and " + (answers.size() - MAX_TREES) + " more; --subject picks one"));
        }
        if (answers.isEmpty()) {
            question.rules().forEach(rule -> reasons.add(whyNot(rule, focus)));
            question.rules().stream().map(RuleSpec::gate).distinct().forEach(gate -> reasons.addAll(idleness(gate)));
        }
        return new Explanation(question.name(), answers.size(), reasons, null);
    }

    private Focus focusOn(@Nullable String subject) {
        return subject == null ? new Focus(display, Map.of()) : Focus.on(subject, facts, display);
    }

    private List<Answer> answers(Question question, @Nullable String subject, Focus focus) {
        List<Answer> answers = new ArrayList<>();
        for (Finding finding : verdict.findings()) {
            if (finding.gate().equals(GateSpec.ENGINE) && finding.code().equals(question.name())) {
                answers.add(new Answer("", () -> trees.traced(finding)));
            }
        }
        for (RuleSpec rule : question.rules()) {
            List<Fired> firings = trace.firingsOf(rule);
            for (int index = firings.size() - 1; index >= 0; index--) {
                Fired fired = firings.get(index);
                if (fired.found().isEmpty() && concerns(fired, focus)) {
                    answers.add(new Answer("", () -> outcome(fired)));
                }
                fired.found().stream()
                        .filter(finding -> subject == null || subject.equals(finding.subject()))
                        .forEach(finding ->
                                answers.add(new Answer(finding.subject(), () -> trees.traced(finding, fired))));
            }
        }
        return answers;
    }

    private static boolean concerns(Fired fired, Focus focus) {
        Row row = Row.EMPTY;
        for (Object object : fired.concluded().isEmpty() ? fired.matched() : fired.concluded()) {
            row = object == null ? row : row.with(Row.Role.MATCHED, "", object, List.of(object));
        }
        return focus.admits(row);
    }

    private Reason outcome(Fired fired) {
        Why why = new Why(display, candidates, FindingTrees.DEEPEST_CHAIN);
        if (fired.concluded().isEmpty()) {
            return why.fired(fired).before(" fired, and gave and concluded nothing");
        }
        return why.object(fired.concluded().get(0), fired.rule(), 0);
    }

    private Reason whyNot(RuleSpec rule, Focus focus) {
        return new WhyNot(display, candidates, judge.pack().manifest())
                .rule(rule, focus)
                .orElseGet(() -> display.rule(Kind.NOTE, rule, List.of()).before(" fired only for other subjects"));
    }

    /** What would keep a gate's finding from counting, even if the rule fired. */
    private List<Reason> idleness(String gate) {
        if (verdict.gates().get(gate) == GateStatus.OFF) {
            return List.of(
                    Reason.note(Mode.settingName(gate) + " is off, so the verdict would leave its findings out"));
        }
        return judge.pack().manifest().gates().stream()
                .filter(spec -> spec.id().equals(gate) && verdict.gates().get(gate) == GateStatus.INERT)
                .map(spec -> Reason.note(
                        "the gate " + gate + " is inert: there is no " + String.join(" or ", spec.appliesTo())))
                .toList();
    }
}
