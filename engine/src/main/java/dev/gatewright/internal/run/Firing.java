package dev.gatewright.internal.run;

import dev.gatewright.facts.CustomFact;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Findings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;

/** One run of the rules over one unit of work. As the {@code findings} global, it knows which rule is firing. */
final class Firing implements Findings {
    private final Network network;
    private final Evidence evidence;
    private final @Nullable Observer observer;
    private final IdentityHashMap<Object, Fact> inputs = new IdentityHashMap<>();
    private final List<Object> given = new ArrayList<>();
    private final Map<Class<?>, List<Object>> concluded = new LinkedHashMap<>();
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
        List<Sessions> stages = network.stagesFor(evidence);
        // Building the rules is no part of the verdict's time.
        stages.forEach(Sessions::base);
        evidence.standing().forEach(fact -> given.add(objectFor(fact)));
        Deadline deadline = Deadline.start(allowed);
        try (deadline) {
            stages.forEach(stage -> stage.use(session -> fire(session, stage, settings, stages.size() > 1)));
            deadline.checkNow();
            return findings;
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError | Deadline.Passed failure) {
            throw new RuleFailure(network.pack(), failure, rule).refusal(deadline);
        }
    }

    private void fire(KieSession session, Sessions stage, Settings settings, boolean inLayers) {
        session.setGlobal("findings", this);
        settings.forRules(stage.settings()).forEach(session::insert);
        for (Object object : given) {
            if (stage.matches(object.getClass())) {
                session.insert(object);
            }
        }
        concluded.forEach((type, conclusions) -> {
            if (stage.matches(type)) {
                conclusions.forEach(session::insert);
            }
        });
        if (inLayers || observer != null) {
            session.addEventListener(new Conclusions());
        }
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

    private final class Conclusions extends DefaultRuleRuntimeEventListener {
        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            Object conclusion = event.getObject();
            concluded
                    .computeIfAbsent(conclusion.getClass(), unseen -> new ArrayList<>())
                    .add(conclusion);
            if (observer != null) {
                observer.concluded(conclusion);
            }
        }
    }
}
