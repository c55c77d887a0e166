package dev.gatewright.adapters.orchestrators.internal.mimosa;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.List;

/** A Mimosa plan saved as JSON, with or without its steps' statuses. */
public final class MimosaAdapter implements Adapter {
    @Override
    public String name() {
        return "mimosa";
    }

    @Override
    public boolean recognises(Input input) {
        return Records.first(input)
                .filter(plan -> plan.has("steps") && plan.get("steps").isList())
                .filter(plan -> plan.get("steps").items().stream()
                        .anyMatch(step -> step.has("expected_outputs") || (plan.has("goal") && step.has("task"))))
                .isPresent();
    }

    @Override
    public List<Fact> read(Input input) {
        Node plan = Records.object(input);
        List<PlanStep> steps = PlanStep.listOf(plan);
        List<Fact> facts = new ArrayList<>();
        steps.forEach(step -> facts.add(step.declaration()));
        if (steps.stream().noneMatch(PlanStep::hasStatus)) {
            // Steps that report nothing are never judged. To check a bare plan is to ask whether it was carried out.
            steps.forEach(step -> facts.add(step.result()));
            return facts;
        }
        steps.forEach(step -> facts.addAll(step.progress()));
        if (steps.stream().allMatch(PlanStep::isCompleted)) {
            facts.add(CompletionClaim.builder().source(plan.place()).build());
        }
        return facts;
    }
}
