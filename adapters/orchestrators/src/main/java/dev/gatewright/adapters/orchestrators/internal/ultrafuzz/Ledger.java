package dev.gatewright.adapters.orchestrators.internal.ultrafuzz;

import static java.util.Comparator.comparing;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.facts.AttemptOutcome;
import dev.gatewright.facts.AttemptRecord;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code attempts.jsonl}, which has a row for each attempt that has ended. */
final class Ledger {
    private Ledger() {}

    /** In the order that they ended, which is not the file's. */
    static List<Fact> attempts(Input ledger, Tasks tasks) {
        List<Node> rows = new ArrayList<>();
        Documents.eachRecord(ledger.name(), ledger.reader(), row -> {
            rows.add(row);
            Limits.FACTS.check(rows.size(), ledger.name());
        });
        rows.sort(comparing(Ledger::end));
        List<Fact> facts = new ArrayList<>();
        Map<String, Long> attemptsSoFar = new HashMap<>();
        for (Node row : rows) {
            outcome(row.get("outcome")).ifPresent(outcome -> {
                String task = tasks.idOf(row);
                long counted = attemptsSoFar.merge(task, 1L, Long::sum);
                AttemptRecord.Builder record = AttemptRecord.builder()
                        .task(task)
                        .attempt(row.get("attempt").optionalWhole().orElse(counted))
                        .outcome(outcome)
                        .source(row.place());
                if (row.has("attempt_id") && !row.has("source_event_sequence")) {
                    // An old row names no event, so its number must not pass for one of Smithers'.
                    record.run("ledger:" + Records.name(row.get("run_id"))).eventNo(facts.size());
                } else {
                    record.run(Records.name(row.get("workflow_run_id")))
                            .eventNo(row.get("source_event_sequence").whole());
                }
                facts.add(record.build());
            });
        }
        return facts;
    }

    /** Empty where nothing was attempted. */
    private static Optional<AttemptOutcome> outcome(Node outcome) {
        return switch (Records.word(outcome)) {
            case "succeeded" -> Optional.of(AttemptOutcome.SUCCEEDED);
            case "failed" -> Optional.of(AttemptOutcome.FAILED);
            case "timed-out" -> Optional.of(AttemptOutcome.TIMED_OUT);
            case "canceled", "cancelled" -> Optional.of(AttemptOutcome.CANCELED);
            case "reused", "skipped" -> Optional.empty();
            default -> throw Records.unknown(outcome, "succeeded", "failed", "timed-out", "canceled", "reused");
        };
    }

    private static Instant end(Node row) {
        Node time = row.get("lifecycle").get("finished_at");
        try {
            return time.isAbsent()
                    ? Instant.MIN
                    : OffsetDateTime.parse(time.text()).toInstant();
        } catch (DateTimeException notATime) {
            String problem = Spelling.quote(time.text()) + " is not a time";
            throw new InputException(new Problem(time.place(), problem, "use ISO-8601 with an offset"), notATime);
        }
    }
}
