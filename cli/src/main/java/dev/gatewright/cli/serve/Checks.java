package dev.gatewright.cli.serve;

import dev.gatewright.Verdict;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.cli.audit.RecordOptions;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.reload.LivePack;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.util.Fields;
import org.jspecify.annotations.Nullable;

/** {@code POST /v1/check}. The body is read only as a journal, since other formats can name local files. */
final class Checks {
    static final List<String> PARAMETERS = List.of("subject", "require");

    private final LivePack pack;
    private final RecordOptions records;
    private final Metrics metrics;
    private final Turns turns = new Turns();
    private volatile Reader reader;

    private record Judged(List<Fact> facts, Verdict verdict, Reply reply) {}

    /** Kept between requests, for as long as its pack is in force. */
    private record Reader(Manifest manifest, JournalAdapter journal) {
        Reader(Manifest manifest) {
            this(manifest, new JournalAdapter(manifest.factTypes()));
        }
    }

    Checks(LivePack pack, RecordOptions records, Metrics metrics) {
        this.pack = pack;
        this.records = records;
        this.metrics = metrics;
        this.reader = new Reader(pack.judge().pack().manifest());
    }

    Reply check(Call call) {
        Fields query = call.query(PARAMETERS);
        String subject = subject(query);
        Judge judge = requiring(pack.judge(), query.getValuesOrEmpty("require"));
        Input body = call.body();
        Judged judged = turns.take(() -> {
            List<Fact> facts = journalFor(judge.pack().manifest()).read(body);
            Verdict verdict = judge.judge(facts, subject);
            return new Judged(facts, verdict, Reply.json(verdict.toJson()));
        });
        record(judge, judged.facts(), judged.verdict());
        metrics.gave(judged.verdict());
        return judged.reply();
    }

    /** A full disk is the server's fault, and not the request's. */
    private void record(Judge judge, List<Fact> facts, Verdict verdict) {
        try {
            records.record(judge, facts, verdict);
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

    private static Judge requiring(Judge judge, List<String> lists) {
        if (lists.isEmpty()) {
            return judge;
        }
        List<String> gates = lists.stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .toList();
        return Setup.requiring(judge, gates, "require");
    }

    @SuppressWarnings("ReferenceEquality") // To compare every rule would cost more than the verdict.
    private JournalAdapter journalFor(Manifest manifest) {
        Reader last = reader;
        if (last.manifest() != manifest) {
            last = new Reader(manifest);
            reader = last;
        }
        return last.journal();
    }
}
