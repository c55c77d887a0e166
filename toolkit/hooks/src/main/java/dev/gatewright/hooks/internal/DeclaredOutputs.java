package dev.gatewright.hooks.internal;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Step;
import dev.gatewright.facts.StepResult;
import dev.gatewright.project.Project;
import java.util.ArrayList;
import java.util.List;

/** The outputs that a project's config declares, as a step that ends when the agent stops. */
final class DeclaredOutputs {
    private static final String STEP = "outputs";

    private DeclaredOutputs() {}

    /** Each stop counts as the first attempt, since the stop pack has its own limit on blocks. */
    static List<Fact> of(Project project) {
        if (project.config().outputs().isEmpty()) {
            return List.of();
        }
        List<Fact> facts = new ArrayList<>();
        facts.add(Step.builder()
                .step(STEP)
                .outputs(project.config().outputs())
                .source(Project.CONFIG)
                .build());
        facts.add(StepResult.builder().step(STEP).source(Project.CONFIG).build());
        return facts;
    }
}
