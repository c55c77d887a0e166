package dev.gatewright.internal.run;

import dev.gatewright.facts.CustomFact;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Findings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;

/** One run of the rules over one unit of work. As the {@code findings} global, it knows which rule is firing. */
final class Firing implements Findings {
    private final Network network;
    private final Evidence evidence;
    private final @Nullable Observer observer;
    private final IdentityHashMap<Object, Fact> inputs = new IdentityHashMap<>();
    private final List<FindingDraft> drafts = new ArrayList<>();
    private final List<GivenFinding> findings = new ArrayList<>();
    private @Nullable RuleSpec rule;
    private @Nullable Match match;

    Firing(Network network, Evidence evidence, @Nullable Observer observer) {
        this.network = network;
        this.evidence = evidence;
        this.observer = observer;
    }

    List<GivenFinding> run(Settings settings, Duration allowed) {
        Plan plan = network.planFor(evidence);
        // Building the rules is no part of the verdict's time.
        plan.build();
        List<Object> facts = new ArrayList<>(evidence.standing().size());
        evidence.standing().forEach(fact -> facts.add(objectFor(fact)));
        Deadline deadline = Deadline.start(allowed);
        try (deadline) {
            plan.fire(facts, settings, this);
            deadline.checkNow();
            return findings;
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError | Deadline.Passed failure) {
            throw new RuleFailure(network.pack(), failure, rule).refusal(deadline);
        }
    }

    /** Before a session takes any object. */
    void attend(KieSession session) {
        session.setGlobal("findings", this);
        if (observer != null) {
            session.addEventListener(new Conclusions(observer::concluded));
        }
    }

    void fireAll(KieSession session) {
        session.fireAllRules(this::beforeEachRule);
        finishDrafts();
    }

    private Object objectFor(Fact fact) {
        Object object = fact;
        if (fact instanceof CustomFact custom) {
            object = network.inputs().instantiate(custom);
            inputs.put(object, fact);
        }
        if (observer != null) {
            observer.given(fact, object);
        }
        return object;
    }

    private boolean beforeEachRule(Match next) {
        finishDrafts();
        Deadline.check();
        match = next;
        rule = ruleAt(RuleSpec.indexOf(next.getRule().getName()));
        return observer == null || observer.firing(rule, next.getObjects());
    }

    @Override
    public Draft about(@Nullable String subject) {
        if (subject == null || subject.isEmpty()) {
            throw new IllegalArgumentException("its finding has no subject");
        }
        FindingDraft draft = new FindingDraft(Objects.requireNonNull(rule), subject, this::factOf);
        drafts.add(draft);
        return draft;
    }

    private void finishDrafts() {
        for (FindingDraft draft : drafts) {
            GivenFinding finding = draft.finish(this::matchedFacts);
            findings.add(finding);
            if (observer != null) {
                observer.found(finding);
            }
        }
        drafts.clear();
    }

    private List<Object> matchedFacts() {
        return Objects.requireNonNull(match).getObjects().stream()
                .filter(object -> object instanceof Fact || inputs.containsKey(object))
                .toList();
    }

    private Fact factOf(Object cited) {
        if (cited instanceof Number seq) {
            return evidence.at(seq.longValue());
        }
        Fact fact = cited instanceof Fact builtIn ? builtIn : inputs.get(cited);
        if (fact == null) {
            throw new IllegalArgumentException("it cites a " + cited.getClass().getSimpleName() + ", which is no fact");
        }
        return fact;
    }

    private RuleSpec ruleAt(int index) {
        return network.pack().manifest().rules().get(index);
    }
}
