package dev.gatewright.project;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.adapters.workspace.RevisionFilter;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.AdapterProvider;
import dev.gatewright.input.Input;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Every adapter, and the choice of one for an input. Any number of threads may share it. */
final class Adapters {
    private static final int LEADING_LINES = 5;

    private final Adapter journal;
    private final Project project;
    private final List<FactType> factTypes;
    private @Nullable List<Adapter> all;

    private record Context(Project project, RevisionFilter filter, List<FactType> factTypes)
            implements AdapterProvider.Context {
        @Override
        public Path root() {
            return project.root();
        }

        @Override
        public Map<String, String> environment() {
            return project.caller().environment();
        }

        @Override
        public Map<String, String> commands() {
            return project.config().commands();
        }

        @Override
        public List<String> testChecks() {
            return checks(CommandRun.Kind.TESTS);
        }

        @Override
        public List<String> buildChecks() {
            return checks(CommandRun.Kind.BUILD);
        }

        private List<String> checks(CommandRun.Kind kind) {
            return project.config().checkCommands().entrySet().stream()
                    .filter(check -> check.getValue() == kind)
                    .map(Map.Entry::getKey)
                    .toList();
        }

        @Override
        public List<Input> runners() {
            return project.runnerFiles();
        }

        @Override
        public boolean isCode(String path) {
            return filter.counts(path);
        }
    }

    /** With the fact types that a journal may hold. */
    Adapters(Project project, List<FactType> factTypes) {
        this.journal = new JournalAdapter(factTypes);
        this.project = project;
        this.factTypes = factTypes;
    }

    /** In the order in which they are asked: the journal, and then the class path's by rank. */
    synchronized List<Adapter> all() {
        if (all == null) {
            Context context = new Context(project, project.config().filter(), factTypes);
            Map<String, Adapter> byName = new LinkedHashMap<>(Map.of(journal.name(), journal));
            providers().forEach(provider -> provider.adapters(context).forEach(adapter -> add(adapter, byName)));
            all = List.copyOf(byName.values());
        }
        return all;
    }

    private static List<AdapterProvider> providers() {
        List<AdapterProvider> providers = new ArrayList<>();
        try {
            // A thread of a pool often has no context loader that sees the program's classes.
            ClassLoader classes = Adapters.class.getClassLoader();
            ServiceLoader.load(Adapter.class, classes).forEach(adapter -> providers.add(unused -> List.of(adapter)));
            ServiceLoader.load(AdapterProvider.class, classes).forEach(providers::add);
        } catch (ServiceConfigurationError broken) {
            throw new InputException(
                    new Problem(
                            "",
                            "an adapter cannot be loaded (" + broken.getMessage() + ")",
                            "fix its jar, or take it off the class path"),
                    broken);
        }
        providers.sort(Comparator.comparingInt(AdapterProvider::rank));
        return providers;
    }

    private static void add(Adapter adapter, Map<String, Adapter> byName) {
        Adapter other = byName.put(adapter.name().toLowerCase(Locale.ROOT), adapter);
        if (other != null) {
            throw new InputException(
                    "",
                    other.getClass().getName() + " and " + adapter.getClass().getName() + " are both called "
                            + Spelling.quote(adapter.name()),
                    "rename one, or take it off the class path");
        }
    }

    List<String> names() {
        return all().stream().map(Adapter::name).toList();
    }

    Adapter named(String name) {
        return all().stream()
                .filter(adapter -> adapter.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "", "there is no format " + Spelling.quote(name), Spelling.suggest(name, names())));
    }

    /** The first adapter that recognises the input. A journal, the common case, loads no other. */
    Optional<Adapter> detect(Input input) {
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
    List<Fact> read(List<Input> inputs, @Nullable String from) {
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
