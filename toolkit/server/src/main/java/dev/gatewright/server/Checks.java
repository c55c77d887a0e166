package dev.gatewright.server;

import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.audit.records.Recorder;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.util.Fields;
import org.jspecify.annotations.Nullable;

/** {@code POST /v1/check}. The body is read only as a journal, since other formats can name local files. */
final class Checks {
    static final List<String> PARAMETERS = List.of("subject", "require");

    private final Gates gates;
    private final @Nullable Recorder recorder;
    private final Metrics metrics;
    private final Permits permits = new Permits();
    private volatile Reader reader;

    private record Judged(List<Fact> facts, Verdict verdict, Reply reply) {}

    /** Kept between requests, for as long as its pack is in force. */
    private record Reader(String digest, JournalAdapter journal) {
        Reader(Gates inForce) {
            this(inForce.digest(), new JournalAdapter(inForce.factTypes()));
        }
    }

    Checks(Gates gates, @Nullable Recorder recorder, Metrics metrics) {
        this.gates = gates;
        this.recorder = recorder;
        this.metrics = metrics;
        this.reader = new Reader(gates.snapshot());
    }

    Reply check(Call call) {
        Fields query = call.query(PARAMETERS);
        String subject = subject(query);
        Gates inForce = requiring(query.getValuesOrEmpty("require"));
        Input body = call.body();
        Judged judged = permits.holding(() -> {
            List<Fact> facts = journalFor(inForce).read(body);
            Verdict verdict = subject == null ? inForce.judge(facts) : inForce.judge(facts, subject);
            return new Judged(facts, verdict, Reply.json(verdict.toJson()));
        });
        record(inForce, judged.facts(), judged.verdict());
        metrics.gave(judged.verdict());
        return judged.reply();
    }

    /** A full disk is the server's fault, and not the request's. */
    private void record(Gates inForce, List<Fact> facts, Verdict verdict) {
        if (recorder == null) {
            return;
        }
        try {
            recorder.record(inForce, facts, verdict);
        } catch (InputException unwritable) {
            throw new Refusal(HttpStatus.INTERNAL_SERVER_ERROR_500, unwritable.problems());
        }
    }

    private static @Nullable String subject(Fields query) {
        if (query.getValuesOrEmpty("subject").size() > 1) {
            throw new InputException("query", "`subject` is given twice", "ask once for each subject");
        }
        return query.getValue("subject");
    }

    private Gates requiring(List<String> lists) {
        if (lists.isEmpty()) {
            return gates.snapshot();
        }
        return gates.requiring(lists.stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .toList());
    }

    private JournalAdapter journalFor(Gates inForce) {
        Reader last = reader;
        if (!last.digest().equals(inForce.digest())) {
            last = new Reader(inForce);
            reader = last;
        }
        return last.journal();
    }
}
