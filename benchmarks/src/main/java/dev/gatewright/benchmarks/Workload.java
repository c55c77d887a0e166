package dev.gatewright.benchmarks;

import dev.gatewright.facts.Artifact;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.ChangeBase;
import dev.gatewright.facts.CheckMatch;
import dev.gatewright.facts.Ending;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.File;
import dev.gatewright.facts.FileChange;
import dev.gatewright.facts.FileKind;
import dev.gatewright.facts.FileStatus;
import dev.gatewright.facts.HookEvent;
import dev.gatewright.facts.Lifecycle;
import dev.gatewright.facts.PaneLog;
import dev.gatewright.facts.RequiredCheck;
import dev.gatewright.facts.Session;
import dev.gatewright.facts.SessionEnd;
import dev.gatewright.facts.Step;
import dev.gatewright.facts.StepResult;
import dev.gatewright.facts.StepScore;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.TaskState;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.facts.TestAction;
import dev.gatewright.facts.TestEdit;
import dev.gatewright.facts.WorkflowEvent;
import dev.gatewright.facts.Workspace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Journals of any size for each gate, about one subject or about many. */
enum Workload {
    /** Both apply to the same facts, so they cannot be timed apart. */
    TEST_EVIDENCE_AND_SHADOWING {
        @Override
        List<Fact> round(int n, String subject) {
            String test = "test-" + n % 20;
            SuiteRun.Builder run = SuiteRun.builder().suite(subject).revision("r" + n);
            return List.of(
                    run.scope(List.of("dir-" + n % 5))
                            .exitCode(1)
                            .passed(9)
                            .failedTests(List.of(test))
                            .build(),
                    run.scope(List.of("dir-" + n % 5, test))
                            .exitCode(0)
                            .passed(1)
                            .failedTests(null)
                            .build(),
                    run.scope(List.of("dir-" + n % 3)).passed(9 + n % 2).build());
        }
    },
    PINNING_AND_PROOF_OF_WORK {
        @Override
        List<Fact> opening(String subject) {
            return List.of(
                    Session.builder()
                            .session(subject)
                            .launchedAt(START)
                            .story("s")
                            .cwd("/work")
                            .build(),
                    PaneLog.builder().session(subject).bytes(2).build(),
                    SessionEnd.builder()
                            .session(subject)
                            .outcome(Ending.CRASHED)
                            .build());
        }

        @Override
        List<Fact> round(int n, String subject) {
            return List.of(
                    Artifact.builder()
                            .session(subject)
                            .path("specs/" + n + ".md")
                            .modifiedAt(START.plusSeconds(n))
                            .status("done")
                            .story(n % 4 == 0 ? "other" : "s")
                            .build(),
                    HookEvent.builder().session(subject).event("PostToolUse").build());
        }
    },
    NEAR_GREEN {
        @Override
        List<Fact> round(int n, String subject) {
            List<BuildError> errors = IntStream.range(0, n % 7 == 0 ? 5 : 1)
                    .mapToObj(i -> BuildError.builder()
                            .rule("E" + (n + i) % 9)
                            .file("src/a.ts")
                            .build())
                    .toList();
            return List.of(BuildCycle.builder()
                    .drive(subject)
                    .revision("r" + n)
                    .errors(errors)
                    .build());
        }
    },
    CANCELED_NODES {
        @Override
        List<Fact> opening(String subject) {
            return List.of(
                    TaskState.builder().task(subject).status(TaskStatus.FAILED).build());
        }

        @Override
        List<Fact> round(int n, String subject) {
            WorkflowEvent.Builder event = WorkflowEvent.builder().task(subject).attempt(n);
            Fact start = event.eventNo(2L * n).event(Lifecycle.STARTED).build();
            if (n % 5 == 0) {
                event = WorkflowEvent.builder().event(Lifecycle.CONTROLLER_STARTED);
            } else {
                event.event(Lifecycle.FAILED);
            }
            return List.of(start, event.eventNo(2L * n + 1).build());
        }
    },
    DELIVERABLES {
        @Override
        List<Fact> opening(String subject) {
            return List.of(
                    Step.builder()
                            .step(subject)
                            .outputs(List.of("out/", subject + ".csv"))
                            .dependsOn(List.of("s0"))
                            .build(),
                    StepResult.builder().step(subject).build());
        }

        @Override
        List<Fact> round(int n, String subject) {
            return List.of(
                    File.builder()
                            .path("out/" + n % 100 + "/" + n + ".csv")
                            .bytes(40)
                            .records(n % 2)
                            .build(),
                    StepScore.builder()
                            .step(subject)
                            .attempt(n)
                            .rubric("r")
                            .score(n % 97)
                            .build());
        }
    },
    /** Both apply to a change. A subject is a check with its file of tests. */
    REQUIRED_CHECKS_AND_TEST_INTEGRITY {
        @Override
        List<Fact> opening(String subject) {
            String command = "pytest " + subject;
            return List.of(
                    ChangeBase.builder().name("main").build(),
                    Workspace.builder().revision("now").build(),
                    RequiredCheck.builder()
                            .name(subject)
                            .command(command)
                            .files(List.of(testsOf(subject)))
                            .build(),
                    CheckMatch.builder()
                            .check(subject)
                            .command(command)
                            .whole(true)
                            .build(),
                    SuiteRun.builder()
                            .suite(subject)
                            .command(command)
                            .exitCode(0)
                            .passed(4)
                            .revision("now")
                            .build());
        }

        @Override
        List<Fact> round(int n, String subject) {
            return List.of(
                    FileChange.builder()
                            .path(subject + "/" + n + ".py")
                            .status(FileStatus.MODIFIED)
                            .kind(FileKind.SOURCE)
                            .build(),
                    TestEdit.builder()
                            .path(testsOf(subject))
                            .line(n + 1)
                            .action(n % 3 == 0 ? TestAction.REMOVED : TestAction.ADDED)
                            .test("test_" + n)
                            .build());
        }

        private static String testsOf(String subject) {
            return subject + "/test_all.py";
        }
    };

    private static final Instant START = Instant.parse("2026-08-01T10:00:00Z");
    private static final int ROUNDS_FOR_EACH_OF_MANY_SUBJECTS = 4;

    String gates() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-').replace("-and-", " and ");
    }

    /** The facts that declare a subject. */
    List<Fact> opening(String subject) {
        return List.of();
    }

    /** A few more facts about it. */
    abstract List<Fact> round(int n, String subject);

    List<Fact> journal(int size, boolean manySubjects) {
        List<Fact> facts = new ArrayList<>();
        String previous = "";
        for (int n = 0; facts.size() < size; n++) {
            String subject = "s" + (manySubjects ? n / ROUNDS_FOR_EACH_OF_MANY_SUBJECTS : 0);
            if (!subject.equals(previous)) {
                facts.addAll(opening(subject));
            }
            facts.addAll(round(n, subject));
            previous = subject;
        }
        return facts.subList(0, size);
    }
}
