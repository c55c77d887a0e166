package example;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.adapters.journal.Journal;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Rollback;
import dev.gatewright.facts.SuiteRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Drives an agent until its work may be believed. The journal is its only memory, so after a kill it is simply started
 * again.
 */
public final class Orchestrator {
    private static final int DONE = 0;
    private static final int UNDECIDED = 1;
    private static final int NEEDS_A_PERSON = 3;

    /** The gates say when an agent gets nowhere. How much one that gets somewhere may spend is not their business. */
    private static final int MAX_ROUNDS = 30;

    private final Gates gates;
    private final Task task;
    private final Journal journal;
    private final Checkpoints checkpoints;

    private Orchestrator(Gates gates, Path folder) {
        this.gates = gates;
        this.task = new Task(folder);
        this.journal = Journal.at(folder.resolve("journal.jsonl"));
        this.checkpoints = new Checkpoints(task.work(), folder.resolve("checkpoints"));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length != 1 || !Files.isDirectory(Path.of(arguments[0], "work"))) {
            System.err.println("name a folder that holds work/, agent.sh, lint.sh and test.sh");
            System.exit(UNDECIDED);
        }
        int exit;
        try (Gates gates = Gates.builtIn()) {
            exit = new Orchestrator(gates, Path.of(arguments[0]).toAbsolutePath()).run();
        } catch (GatewrightException undecided) {
            System.err.println(undecided.getMessage());
            exit = UNDECIDED;
        }
        System.exit(exit);
    }

    private int run() throws IOException, InterruptedException {
        // After a kill, the journal's verdict is the one that was being acted on, so that action is done again.
        if (!hasFacts()) {
            append(task.measure());
        }
        while (true) {
            List<Fact> facts = new ArrayList<>(journal.read());
            facts.add(task.observe());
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
            append(task.measure());
        }
    }

    private void fix(Verdict verdict) throws IOException, InterruptedException {
        Optional<Finding> rollBack = find(verdict, "roll-back");
        if (rollBack.isPresent()) {
            say("roll back", verdict);
            checkpoints.restore((Long) requireNonNull(rollBack.get().data().get("to_seq")));
            append(List.of(Rollback.builder().build()));
            return;
        }
        Optional<Finding> nearGreen = find(verdict, "take-checkpoint");
        if (nearGreen.isPresent()) {
            checkpoints.save(nearGreen.get().evidence().get(0).seq());
        }
        boolean steers = verdict.findings().stream().anyMatch(finding -> finding.effect() == Effect.STEER);
        say(steers ? "steer" : "retry", verdict);
        task.prompt(standing(verdict).stream()
                .map(finding -> finding.message() + ". " + finding.remedy() + "\n")
                .collect(joining()));
    }

    /** False too if a kill tore the last line: the next append sets that aside. */
    private boolean hasFacts() {
        try {
            return !journal.read().isEmpty();
        } catch (InputException missingOrTorn) {
            return false;
        }
    }

    private void append(List<? extends Fact> facts) {
        journal.append(facts).ifPresent(System.err::println);
    }

    private static Optional<Finding> find(Verdict verdict, String code) {
        return verdict.findings().stream()
                .filter(finding -> finding.code().equals(code))
                .findFirst();
    }

    private static List<Finding> standing(Verdict verdict) {
        return verdict.findings().stream()
                .filter(finding -> finding.effect() != Effect.NOTE)
                .toList();
    }

    private static void say(String action, Verdict verdict) {
        System.out.println(
                action + " " + standing(verdict).stream().map(Finding::code).toList());
    }
}
