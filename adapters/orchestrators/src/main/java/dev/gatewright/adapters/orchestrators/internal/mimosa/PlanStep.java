package dev.gatewright.adapters.orchestrators.internal.mimosa;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Step;
import dev.gatewright.facts.StepResult;
import dev.gatewright.facts.StepStart;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One step of a plan. */
record PlanStep(String name, Node step) {
    /** A model writes the paths, often as it sees them from outside the workspace. */
    private static final Pattern WORKSPACE = Pattern.compile("^(?:\\.?/)?workspace/++");

    /** The steps before the one that says {@code stop}. */
    static List<PlanStep> listOf(Node plan) {
        if (!plan.has("steps")) {
            throw plan.error("this is no Mimosa plan, which has `steps`", "save the planner's plan as JSON");
        }
        Map<String, PlanStep> steps = new LinkedHashMap<>();
        for (Node step : plan.get("steps").items()) {
            String name = step.get("name").optionalText().orElse("step_" + steps.size());
            if (isStop(name) || isStop(step.get("task").optionalText().orElse(""))) {
                break;
            }
            if (steps.put(name, new PlanStep(name, step)) != null) {
                throw step.error("two steps are named " + Spelling.quote(name), "rename one");
            }
        }
        if (steps.values().stream().allMatch(step -> step.outputs().isEmpty())) {
            throw plan.error(
                    "no step has `expected_outputs`, so there is nothing to check", "declare them in the plan");
        }
        return List.copyOf(steps.values());
    }

    Fact declaration() {
        return Step.builder()
                .step(name)
                .outputs(outputs())
                .dependsOn(step.get("depends_on").texts())
                .source(step.place())
                .build();
    }

    Fact result() {
        return StepResult.builder().step(name).source(step.place()).build();
    }

    boolean hasStatus() {
        return step.has("status");
    }

    boolean isCompleted() {
        return status().equals("completed");
    }

    /** What the status tells. Mimosa skips a step that it cannot run, so that one has failed to deliver too. */
    List<Fact> progress() {
        return switch (status()) {
            case "completed" -> List.of(result());
            case "pending" -> List.of(state(TaskStatus.PENDING));
            case "running" -> List.of(start(), state(TaskStatus.RUNNING));
            case "failed", "skipped" -> List.of(start(), state(TaskStatus.FAILED));
            default ->
                throw Records.unknown(step.get("status"), "pending", "running", "completed", "failed", "skipped");
        };
    }

    /** Python prints the status as {@code TaskStatus.COMPLETED} unless told otherwise. */
    private String status() {
        return hasStatus() ? Records.word(step.get("status")).replaceFirst("^taskstatus\\.", "") : "pending";
    }

    private Fact start() {
        return StepStart.builder().step(name).source(step.place()).build();
    }

    private Fact state(TaskStatus status) {
        return new Standing(status, status()).ofTask(name, step.place()).build();
    }

    private List<String> outputs() {
        return step.get("expected_outputs").items().stream()
                .map(PlanStep::inWorkspace)
                .toList();
    }

    private static String inWorkspace(Node output) {
        String path = output.text().strip().replace('\\', '/');
        if (path.isEmpty()) {
            throw output.error("an expected output is empty", "give its path, or remove it");
        }
        String relative = WORKSPACE.matcher(path).replaceFirst("");
        return relative.isEmpty() ? "./" : relative;
    }

    private static boolean isStop(String text) {
        return text.strip().equalsIgnoreCase("stop");
    }
}
