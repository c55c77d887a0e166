package dev.gatewright.server;

import static java.util.stream.Collectors.joining;

import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.audit.records.Label;
import dev.gatewright.audit.records.Recorder;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import dev.gatewright.project.Project;
import dev.gatewright.text.SafeText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** {@code POST /v1/check} and {@code POST /v1/facts}. */
final class Checks {
    private static final List<String> PARAMETERS = Stream.concat(
                    Stream.of("subject", "require", "format", "label", "commit", "unit"), Bodies.PARAMETERS.stream())
            .toList();

    private final Gates gates;
    private final Bodies bodies;
    private final @Nullable Recorder recorder;
    private final Metrics metrics;
    private final Permits permits = new Permits();

    private record Judged(List<Fact> facts, Verdict verdict, Reply reply) {}

    Checks(Gates gates, Project project, @Nullable Recorder recorder, Metrics metrics) {
        this.gates = gates;
        this.bodies = new Bodies(project, gates.snapshot());
        this.recorder = recorder;
        this.metrics = metrics;
    }

    Reply check(Call call) {
        Query query = call.query(PARAMETERS);
        Optional<String> subject = query.one("subject");
        Output output = Output.named(query.one("format").orElse("json"));
        List<String> required = query.all("require");
        Gates inForce = required.isEmpty() ? gates.snapshot() : gates.requiring(required);
        Optional<Recorder> keeper = recorderFor(query);
        Input body = call.body();
        Judged judged = permits.holding(() -> {
            List<Fact> facts = bodies.read(body, query, inForce);
            call.memory().holdFacts(facts.size());
            Verdict verdict = subject.isEmpty() ? inForce.judge(facts) : inForce.judge(facts, subject.get());
            return new Judged(facts, verdict, output.reply(verdict));
        });
        keeper.ifPresent(chosen -> record(chosen, inForce, judged.facts(), judged.verdict()));
        metrics.gave(judged.verdict());
        return judged.reply();
    }

    Reply facts(Call call) {
        Query query = call.query(Bodies.PARAMETERS);
        Input body = call.body();
        return permits.holding(() -> Reply.ok(
                "application/jsonl",
                bodies.detect(body, query, gates.snapshot()).stream()
                        .map(fact -> SafeText.json(fact.toJson()) + "\n")
                        .collect(joining())));
    }

    /** A client need not know whether the server keeps records, so their parameters are accepted either way. */
    private Optional<Recorder> recorderFor(Query query) {
        List<Label> labels = query.fields().getValuesOrEmpty("label").stream()
                .map(Label::parse)
                .toList();
        String commit = query.one("commit").orElse("");
        String unit = query.one("unit").orElse("");
        if (recorder == null) {
            return Optional.empty();
        }
        Recorder chosen = recorder.withCommit(commit).withUnit(unit);
        for (Label label : labels) {
            chosen = chosen.withLabel(label);
        }
        return Optional.of(chosen);
    }

    /** A full disk is the server's fault, and not the request's. */
    private static void record(Recorder recorder, Gates inForce, List<Fact> facts, Verdict verdict) {
        try {
            recorder.record(inForce, facts, verdict);
        } catch (InputException unwritable) {
            throw new Refusal(HttpStatus.INTERNAL_SERVER_ERROR_500, unwritable.problems());
        }
    }
}
