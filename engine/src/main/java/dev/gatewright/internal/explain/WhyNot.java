package dev.gatewright.internal.explain;

import dev.gatewright.internal.explain.Clause.Check;
import dev.gatewright.internal.explain.Clause.Match;
import dev.gatewright.internal.explain.Misses.Miss;
import dev.gatewright.internal.explain.Reason.Kind;
import dev.gatewright.internal.explain.Trace.Fired;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.ChainMark;
import dev.gatewright.rules.Setting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One tree from a rule that did not fire, through the rules that could have met its condition, to real values. */
final class WhyNot {
    private static final int MAX_RULES = 12;
    private static final int OBSTACLE_DEPTH = 1;

    private final Display display;
    private final Candidates candidates;
    private final Manifest manifest;
    private final Set<Integer> visited = new HashSet<>();
    private int visitedBefore;

    WhyNot(Display display, Candidates candidates, Manifest manifest) {
        this.display = display;
        this.candidates = candidates;
        this.manifest = manifest;
    }

    /** A further tree, which leaves out the rules that the earlier ones have shown. */
    Optional<Reason> another(RuleSpec rule, Focus focus) {
        visitedBefore = visited.size();
        return rule(rule, focus);
    }

    /** Empty for a rule that fired for all that met its first conditions. */
    Optional<Reason> rule(RuleSpec rule, Focus focus) {
        visited.add(rule.index());
        Set<Object> firedWith = Why.identitySet();
        List<Fired> firings = display.trace().firingsOf(rule);
        firings.forEach(fired -> firedWith.addAll(fired.matched()));
        Predicate<Row> firedBefore = row -> !firings.isEmpty()
                && row.since(Row.EMPTY).stream()
                        .filter(part -> part.role() == Row.Role.MATCHED && !(part.value() instanceof Setting))
                        .allMatch(part -> firedWith.contains(part.value()));
        List<Reason> unmet = blame(rule, display.clauses().of(rule), Row.EMPTY, focus, firedBefore);
        if (unmet.isEmpty()) {
            return Optional.empty();
        }
        Reason reason = display.rule(Kind.NOT_FIRED, rule, unmet);
        return Optional.of(firings.isEmpty() ? reason : reason.before(" for this, though it did elsewhere"));
    }

    private List<Reason> blame(
            RuleSpec rule, List<Clause> clauses, Row start, Focus focus, Predicate<Row> firedBefore) {
        Misses misses = new Misses(search(), focus, clauses, firedBefore);
        List<Reason> reasons = new ArrayList<>();
        misses.nearest(start).ifPresent(miss -> reasons.addAll(describe(rule, miss, focus)));
        if (misses.stoppedEarly()) {
            reasons.add(Reason.note("this join is large, so only its latest facts were searched; try --subject"));
        }
        return reasons;
    }

    private List<Reason> describe(RuleSpec rule, Miss miss, Focus focus) {
        Clause clause = miss.clause();
        Row row = miss.row();
        if (clause instanceof Match match) {
            return List.of(unmatched(rule, match, miss, focus));
        }
        if (clause instanceof Clause.Eval eval) {
            return List.of(
                    unmet(rule, eval.line(), List.of(new Operands(display, rule).falsified(eval.check(), row, null))));
        }
        if (clause instanceof Clause.Not not) {
            Why why = new Why(display, candidates, OBSTACLE_DEPTH);
            List<Object> found = search().first(not.inner(), row).orElse(row).usedSince(row);
            if (!found.isEmpty() && found.get(0) instanceof ChainMark mark) {
                Fired earlier = display.trace().makerOf(mark).orElseThrow();
                return List.of(new Reason(
                        Kind.UNMET,
                        "not met: @otherwise, since a rule above it fits",
                        display.clauses().place(rule, rule.line()),
                        Map.of("condition", "@otherwise"),
                        List.of(why.fired(earlier))));
            }
            Stream<Reason> obstacles = found.stream()
                    .limit(3)
                    .map(object -> why.object(object, rule, 0).after("in the way: "));
            Stream<Reason> matched = row.usedSince(Row.EMPTY).stream()
                    .filter(object -> !(object instanceof Setting))
                    .limit(1)
                    .map(object -> display.object(object, rule).after("it had matched: "));
            return List.of(
                    unmet(rule, not.line(), Stream.concat(obstacles, matched).toList()));
        }
        return innerClausesOf(clause).stream()
                .flatMap(inner -> blame(rule, inner, row, focus, any -> false).stream())
                .toList();
    }

    private static List<List<Clause>> innerClausesOf(Clause clause) {
        if (clause instanceof Clause.Or or) {
            return or.branches();
        }
        return List.of(clause instanceof Clause.Exists exists ? exists.inner() : ((Clause.Gather) clause).inner());
    }

    private Reason unmatched(RuleSpec rule, Match match, Miss miss, Focus focus) {
        Row nearest = miss.nearest();
        List<Reason> because = new ArrayList<>();
        List<Reason> makers = makersOf(match, focus.narrowedBy(match, miss.row()));
        int line = match.line();
        if (nearest == null) {
            boolean others = !candidates.all(match, miss.row()).isEmpty();
            because.add(
                    Reason.note("there is no " + match.type().getSimpleName() + (others ? " for this subject" : "")));
        } else {
            Object candidate = nearest.valueOf(match.pattern().getPatternVariable());
            Check failed = match.checks().stream()
                    .filter(check -> !check.passes(nearest))
                    .findFirst()
                    .orElseThrow();
            line = failed.line();
            if (candidate != null && display.trace().knows(candidate)) {
                // Where other rules say what is lacking, the origin of the nearest would only be in the way.
                Reason shown = makers.isEmpty()
                        ? new Why(display, candidates, 0).object(candidate, rule, 0)
                        : display.object(candidate, rule);
                because.add(candidate instanceof Setting ? shown : shown.after("nearest: "));
            }
            because.add(new Operands(display, rule).falsified(failed, nearest, candidate));
        }
        because.addAll(makers);
        return unmet(rule, line, because);
    }

    /** The rules that could have concluded what a pattern asks for. */
    private List<Reason> makersOf(Match match, Focus focus) {
        List<Reason> reasons = new ArrayList<>();
        for (RuleSpec maker : manifest.rules()) {
            if (maker.concludes().stream().anyMatch(name -> names(name, match.type()))
                    && !visited.contains(maker.index())) {
                if (visited.size() - visitedBefore < MAX_RULES) {
                    rule(maker, focus).ifPresent(reasons::add);
                } else {
                    reasons.add(display.rule(Kind.NOTE, maker, List.of()).after("see also "));
                }
            }
        }
        return reasons;
    }

    /** A conclusion is listed as {@code gate.Name}. */
    private static boolean names(String conclusion, Class<?> type) {
        return type.getName().equals(GateSpec.classOf(conclusion));
    }

    private Reason unmet(RuleSpec rule, int line, List<Reason> because) {
        String condition = display.clauses().text(rule, line);
        String place = display.clauses().place(rule, line);
        return new Reason(Kind.UNMET, "not met: " + condition, place, Map.of("condition", condition), because);
    }

    private Search search() {
        return new Search(candidates, Integer.MAX_VALUE);
    }
}
