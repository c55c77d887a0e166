package dev.gatewright.gates;

import static net.jqwik.api.Arbitraries.integers;
import static net.jqwik.api.Combinators.combine;

import dev.gatewright.facts.Artifact;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Ending;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.File;
import dev.gatewright.facts.Lifecycle;
import dev.gatewright.facts.PaneLog;
import dev.gatewright.facts.Session;
import dev.gatewright.facts.SessionEnd;
import dev.gatewright.facts.Step;
import dev.gatewright.facts.StepResult;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.TaskState;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.facts.WorkflowEvent;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Random facts from small pools of names, so that they often meet. */
final class Journals {
    private static final Instant NOON = Instant.parse("2026-08-01T12:00:00Z");

    private Journals() {}

    static Arbitrary<List<String>> scopes() {
        return Arbitraries.of("a", "b", "c").list().ofMaxSize(3);
    }

    static Arbitrary<Fact> suiteRuns() {
        return combine(
                        Arbitraries.of("unit", "e2e"),
                        Arbitraries.of(0L, 1L),
                        scopes(),
                        integers().between(0, 3))
                .as((suite, exitCode, scope, passed) -> SuiteRun.builder()
                        .suite(suite)
                        .exitCode(exitCode)
                        .scope(scope)
                        .passed(passed)
                        .failed(exitCode)
                        .build());
    }

    /** The events of one run, each with a number of its own. */
    static Arbitrary<List<Fact>> workflowRuns() {
        Arbitrary<WorkflowEvent.Builder> event = combine(
                        Arbitraries.of(Lifecycle.class), Arbitraries.of("x", "y"), Arbitraries.of(1L, 2L))
                .as((kind, task, attempt) ->
                        WorkflowEvent.builder().event(kind).task(task).attempt(attempt));
        return event.list()
                .ofMinSize(1)
                .ofMaxSize(25)
                .map(events -> IntStream.range(0, events.size())
                        .<Fact>mapToObj(
                                number -> events.get(number).eventNo(number).build())
                        .toList());
    }

    static Arbitrary<List<Fact>> mixed() {
        Arbitrary<String> id = Arbitraries.of("x", "y");
        Arbitrary<String> path = Arbitraries.of("a.md", "./a.md", "b.csv", "out/");
        Arbitrary<Long> small = Arbitraries.of(0L, 1L, 2L, 300L);
        List<Arbitrary<? extends Fact>> kinds = List.of(
                suiteRuns(),
                Arbitraries.just(CompletionClaim.builder().build()),
                combine(id, path)
                        .as((s, spec) -> Session.builder()
                                .session(s)
                                .launchedAt(NOON)
                                .spec(spec)
                                .prompt("do a.md")
                                .build()),
                combine(id, path, small)
                        .as((s, file, late) -> Artifact.builder()
                                .session(s)
                                .path(file)
                                .modifiedAt(NOON.plusSeconds(late))
                                .status("done")
                                .build()),
                combine(id, Arbitraries.of(Ending.class))
                        .as((s, how) ->
                                SessionEnd.builder().session(s).outcome(how).build()),
                combine(id, small)
                        .as((s, bytes) ->
                                PaneLog.builder().session(s).bytes(bytes).build()),
                combine(
                                id,
                                id.map(key -> BuildError.builder().key(key).build())
                                        .list()
                                        .ofMaxSize(4))
                        .as((revision, errors) -> BuildCycle.builder()
                                .revision(revision)
                                .errors(errors)
                                .build()),
                combine(id, small, Arbitraries.of(Lifecycle.class))
                        .as((task, number, kind) -> WorkflowEvent.builder()
                                .task(task)
                                .attempt(1)
                                .eventNo(number)
                                .event(kind)
                                .build()),
                combine(id, Arbitraries.of(TaskStatus.class))
                        .as((task, status) ->
                                TaskState.builder().task(task).status(status).build()),
                combine(id, path, id)
                        .as((step, output, needs) -> Step.builder()
                                .step(step)
                                .outputs(List.of(output))
                                .dependsOn(List.of(needs))
                                .build()),
                id.map(step -> StepResult.builder().step(step).build()),
                combine(path, small)
                        .as((file, bytes) ->
                                File.builder().path(file).bytes(bytes).build()));
        return Arbitraries.<Fact>oneOf(kinds).list().ofMinSize(1).ofMaxSize(40);
    }
}
