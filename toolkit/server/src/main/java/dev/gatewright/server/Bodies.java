package dev.gatewright.server;

import dev.gatewright.Gates;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import dev.gatewright.project.Evidence;
import dev.gatewright.project.Project;
import java.util.List;
import java.util.Optional;

/** Turns a body into facts. An input in memory has no folder, so no adapter is led from it to a local file. */
final class Bodies {
    static final List<String> PARAMETERS = List.of("from");

    private final Project project;
    private volatile Journals journals;

    /** Kept between requests, for as long as its pack is in force. */
    private record Journals(String digest, JournalAdapter adapter) {
        Journals(Gates inForce) {
            this(inForce.digest(), new JournalAdapter(inForce.factTypes()));
        }
    }

    Bodies(Project project, Gates inForce) {
        this.project = project;
        this.journals = new Journals(inForce);
    }

    /** As the query says, or else as a journal. */
    List<Fact> read(Input body, Query query, Gates inForce) {
        return PARAMETERS.stream().allMatch(name -> query.one(name).isEmpty())
                ? journalFor(inForce).read(body)
                : detect(body, query, inForce);
    }

    /** As the query says, or else in the format that its content shows. */
    List<Fact> detect(Input body, Query query, Gates inForce) {
        Optional<String> from = query.one("from");
        Evidence evidence = project.evidence(inForce.factTypes()).input(body);
        from.ifPresent(evidence::format);
        return evidence.read();
    }

    private JournalAdapter journalFor(Gates inForce) {
        Journals last = journals;
        if (!last.digest().equals(inForce.digest())) {
            last = new Journals(inForce);
            journals = last;
        }
        return last.adapter();
    }
}
