package dev.gatewright.cli.inputs;

import dev.gatewright.adapters.agents.Transcripts;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.adapters.orchestrators.Orchestrators;
import dev.gatewright.adapters.reports.builds.EslintAdapter;
import dev.gatewright.adapters.reports.builds.JavacAdapter;
import dev.gatewright.adapters.reports.builds.SarifAdapter;
import dev.gatewright.adapters.reports.builds.TscAdapter;
import dev.gatewright.adapters.reports.console.ConsoleAdapter;
import dev.gatewright.adapters.reports.files.JUnitAdapter;
import dev.gatewright.adapters.reports.files.TapAdapter;
import dev.gatewright.cli.project.Config;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every adapter, and the choice of one for an input. Any number of threads may share it. */
public final class Adapters {
    private static final int LEADING_LINES = 5;

    private final Adapter journal;
    private final Config config;
    private final Map<String, String> environment;
    private @Nullable List<Adapter> all;

    /** With the fact types that a journal may hold. */
    public Adapters(List<FactType> factTypes, Config config, Map<String, String> environment) {
        this.journal = new JournalAdapter(factTypes);
        this.config = config;
        this.environment = environment;
    }

    /** In the order in which they are asked: formats with a structure before free text, which can quote them. */
    public synchronized List<Adapter> all() {
        if (all == null) {
            List<Adapter> adapters = new ArrayList<>();
            adapters.add(journal);
            adapters.addAll(Orchestrators.adapters(environment));
            adapters.addAll(
                    Transcripts.of(config.commands(), config.filter()::counts).adapters());
            adapters.add(new SarifAdapter());
            adapters.add(new EslintAdapter());
            adapters.add(new JUnitAdapter());
            adapters.add(new TapAdapter());
            adapters.add(new ConsoleAdapter());
            adapters.add(new TscAdapter());
            adapters.add(new JavacAdapter());
            all = List.copyOf(adapters);
        }
        return all;
    }

    public List<String> names() {
        return all().stream().map(Adapter::name).toList();
    }

    public Adapter named(String name) {
        return all().stream()
                .filter(adapter -> adapter.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "", "there is no format " + Spelling.quote(name), Spelling.suggest(name, names())));
    }

    /** The first adapter that recognises the input. A journal, the common case, loads no other. */
    public Optional<Adapter> detect(Input input) {
        if (journal.recognises(input)) {
            return Optional.of(journal);
        }
        return all().stream()
                .skip(1)
                .filter(adapter -> adapter.recognises(input))
                .findFirst();
    }

    /**
     * The facts of all the inputs, in their order. Neighbours of one format go to their adapter together, so that
     * several JUnit reports are one run.
     *
     * @param from the name of their format, or null to detect each one's
     */
    public List<Fact> read(List<Input> inputs, @Nullable String from) {
        List<Adapter> chosen = inputs.stream()
                .map(input -> from == null ? detect(input).orElseThrow(() -> unrecognised(input)) : named(from))
                .toList();
        List<Fact> facts = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= inputs.size(); end++) {
            if (end == inputs.size() || !chosen.get(end).equals(chosen.get(start))) {
                facts.addAll(chosen.get(start).read(inputs.subList(start, end)));
                Limits.FACTS.check(facts.size(), inputs.get(start).name());
                start = end;
            }
        }
        return facts;
    }

    private InputException unrecognised(Input input) {
        if (input.isFolder()) {
            return new InputException(
                    input.name(),
                    "this folder holds no run or reports of a known format",
                    "name the files in it, or judge each alone with `check --each`");
        }
        String formats = "name its format with --from (" + String.join(", ", names()) + ")";
        String head = input.head().stripLeading();
        // A comment or a Markdown fence may come before the JSON.
        boolean holdsObjects = head.lines().limit(LEADING_LINES).anyMatch(line -> line.startsWith("{"));
        if (head.isEmpty() || head.startsWith("[") || holdsObjects) {
            try {
                journal.read(input);
            } catch (InputException asJournal) {
                Problem cause = asJournal.problems().get(0);
                // A near miss or an empty file has one likely cause, which a list of formats would bury.
                boolean isPlain = head.isEmpty() || cause.fix().endsWith("?");
                String fix = isPlain ? cause.fix() : cause.fix() + "; if it is no journal, " + formats;
                return new InputException(new Problem(cause.place(), cause.problem(), fix), asJournal);
            }
        }
        return new InputException(input.name() + ":1", "it is not JSON, nor of any other known format", formats);
    }
}
