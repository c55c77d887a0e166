package example;

import static java.util.Objects.requireNonNull;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Rollback;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.project.Caller;
import dev.gatewright.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Drives an agent until its work may be believed. The journal is its only memory, so after a kill it is simply started
 * again.
 */
public final class Orchestrator implements Caller {
    private static final int DONE = 0;
    private static final int UNDECIDED = 1;
    private static final int NEEDS_A_PERSON = 3;

    /** The gates say when an agent gets nowhere. How much one that gets somewhere may spend is not their business. */
    private static final int MAX_ROUNDS = 30;

    private final Path task;
    private final Project project;
    private final Checkpoints checkpoints;

    /** The task's folder holds the agent's files in {@code work/}, and three scripts that run there. */
    private Orchestrator(Path task) {
        this.task = task;
        this.project =
                Project.finder(this).journal(task.resolve("journal.jsonl")).find();
        this.checkpoints = new Checkpoints(workingFolder(), task.resolve("checkpoints"));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length != 1 || !Files.isDirectory(Path.of(arguments[0], "work"))) {
            System.err.println("name a folder that holds work/, agent.sh, lint.sh and test.sh");
            System.exit(UNDECIDED);
        }
        try {
            System.exit(new Orchestrator(Path.of(arguments[0]).toAbsolutePath()).run());
        } catch (GatewrightException undecided) {
            System.err.println(undecided.getMessage());
            System.exit(UNDECIDED);
        }
    }

    @Override
    public Path workingFolder() {
        return task.resolve("work");
    }

    @Override
    public void warn(String message) {
        System.err.println(message);
    }

    private int run() throws IOException, InterruptedException {
        Gates gates = project.gates().build();
        while (true) {
            project.run(script("lint.sh")).asBuild("default").record();
            // The script is the whole suite, so its scope is empty and its pass clears any failure.
            project.run(script("test.sh")).scope(List.of()).record();
            List<Fact> facts = project.facts(gates);
            Verdict verdict = gates.judge(facts);
            long rounds = facts.stream().filter(SuiteRun.class::isInstance).count();
            if (verdict.decision() != Decision.ALLOW && rounds >= MAX_ROUNDS) {
                say("out of rounds", verdict);
                return NEEDS_A_PERSON;
            }
            switch (verdict.decision()) {
                case ALLOW -> {
                    say("done", verdict);
                    return DONE;
                }
                case ESCALATE -> {
                    say("escalate", verdict);
                    return NEEDS_A_PERSON;
                }
                case WAIT -> Thread.sleep(1000);
                case BLOCK -> fix(verdict);
            }
        }
    }

    private void fix(Verdict verdict) throws IOException, InterruptedException {
        Optional<Finding> rollBack = find(verdict, "roll-back");
        if (rollBack.isPresent()) {
            say("roll back", verdict);
            checkpoints.restore((Long) requireNonNull(rollBack.get().data().get("to_seq")));
            project.append(List.of(Rollback.builder().build()));
            return;
        }
        Optional<Finding> nearGreen = find(verdict, "take-checkpoint");
        if (nearGreen.isPresent()) {
            checkpoints.save(nearGreen.get().evidence().get(0).seq());
        }
        boolean steers = verdict.findings().stream().anyMatch(finding -> finding.effect() == Effect.STEER);
        say(steers ? "steer" : "retry", verdict);
        // The agent's exit code is its own opinion, and is ignored.
        Path prompt = Files.writeString(task.resolve("prompt.txt"), verdict.toPrompt());
        new ProcessBuilder(script("agent.sh"))
                .directory(workingFolder().toFile())
                .inheritIO()
                .redirectInput(prompt.toFile())
                .start()
                .waitFor();
    }

    private static List<String> script(String name) {
        return List.of("sh", "../" + name);
    }

    private static Optional<Finding> find(Verdict verdict, String code) {
        return verdict.findings().stream()
                .filter(finding -> finding.code().equals(code))
                .findFirst();
    }

    private static void say(String action, Verdict verdict) {
        System.out.println(action + " "
                + verdict.findings().stream()
                        .filter(finding -> finding.effect() != Effect.NOTE)
                        .map(Finding::code)
                        .toList());
    }
}
