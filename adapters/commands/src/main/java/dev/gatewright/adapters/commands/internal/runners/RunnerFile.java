package dev.gatewright.adapters.commands.internal.runners;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a runner's description. Every fault is an {@link InputException} at its line. */
final class RunnerFile {
    private static final List<String> KEYS = List.of(
            "format",
            "about",
            "kind",
            "replace",
            "same_tests_as",
            "code",
            "compiles",
            "starts_others",
            "called",
            "goal",
            "style",
            "targets",
            "default_target",
            "root",
            "passes_to",
            "environment",
            "options",
            "filters",
            "prints_like",
            "output",
            "counts",
            "test_id",
            "failing_line",
            "hides",
            "nests",
            "counts_load_failures",
            "samples");
    private static final Pattern OPTION = Pattern.compile("([^\\s|]++(?:\\|[^\\s|]++)*+)( [A-Z]++(\\.\\.\\.)?)?");
    private static final int FORMAT = 1;

    private final String name;
    private final Layers file;

    private RunnerFile(String name, Layers file) {
        this.name = name;
        this.file = file.only(KEYS);
    }

    static Runner read(String name, String source, Layers file) {
        return new RunnerFile(name, file).runner(source);
    }

    private Runner runner(String source) {
        file.get("format").last().filter(format -> format.whole() != FORMAT).ifPresent(format -> {
            throw format.error(
                    "it has format " + format.whole() + ", and this release reads format " + FORMAT,
                    "upgrade Gatewright");
        });
        if (file.get("called").items().isEmpty()) {
            throw file.last()
                    .orElseThrow()
                    .error("`called` is missing", "name its program, as in `called: [" + name + "]`");
        }
        Runner.Kind kind = file.get("kind").choice(Runner.Kind.values(), Runner.Kind.TESTS);
        return new Runner(
                name,
                file.get("about").text(""),
                source,
                kind,
                file.get("same_tests_as").text(name),
                file.get("code").text(name),
                file.get("compiles").flag(),
                kind == Runner.Kind.TASKS || file.get("starts_others").flag(),
                usage(kind),
                file.get("prints_like").text(name),
                printing());
    }

    private Usage usage(Runner.Kind kind) {
        Layers given = file.get("options").only(Layers.keysOf(Usage.Purpose.values()));
        Map<Usage.Purpose, Usage.Options> options = new EnumMap<>(Usage.Purpose.class);
        for (String key : given.keys()) {
            Usage.Purpose purpose = Stream.of(Usage.Purpose.values())
                    .filter(known -> Spelling.squash(known.name()).equals(Spelling.squash(key)))
                    .findFirst()
                    .orElseThrow();
            options.put(purpose, options(given.get(key), purpose));
        }
        return new Usage(
                file.get("called").items().stream().map(RunnerFile::words).toList(),
                file.get("goal").layers().stream()
                        .reduce((below, above) -> above)
                        .map(goal -> goal.trusted()
                                ? Pattern.compile(goal.node().text())
                                : SafePatterns.compile(goal.node()))
                        .orElse(null),
                file.get("style").choice(Usage.Style.values(), Usage.Style.CLUSTERED),
                file.get("targets")
                        .choice(
                                Usage.Targets.values(),
                                kind == Runner.Kind.TASKS ? Usage.Targets.TASKS : Usage.Targets.PATHS),
                file.get("default_target").text(""),
                file.get("root").last().map(Node::text).orElse(null),
                file.get("passes_to").text(""),
                file.get("environment").texts(),
                options,
                file.get("filters").keys().stream().map(this::filter).toList());
    }

    private static List<String> words(Layers.Layer call) {
        if (call.node().text().isBlank()) {
            throw call.node().error("a call is blank", "name the program");
        }
        return List.of(call.node().text().strip().split(" +"));
    }

    private Usage.NamedFilter filter(String filterName) {
        Layers filter = file.get("filters").get(filterName).only(List.of("as", "options"));
        return new Usage.NamedFilter(
                filterName,
                filter.get("as").choice(Usage.Comparison.values(), Usage.Comparison.CHOICES),
                filter.get("options").items().stream()
                        .map(item -> option(item.node(), false))
                        .toList());
    }

    private static Usage.Options options(Layers given, Usage.Purpose purpose) {
        boolean valued = EnumSet.of(Usage.Purpose.VALUED, Usage.Purpose.FOLDER, Usage.Purpose.TARGETS)
                .contains(purpose);
        boolean always = false;
        List<Usage.Option> each = new ArrayList<>();
        for (Layers.Layer item : given.items()) {
            if (item.node().plain() instanceof Boolean flag) {
                always = flag;
            } else {
                each.add(option(item.node(), valued));
            }
        }
        return new Usage.Options(always, each);
    }

    private static Usage.Option option(Node text, boolean valued) {
        Matcher option = OPTION.matcher(text.text());
        if (!option.matches()) {
            throw text.error(
                    Spelling.quote(text.text()) + " is not one option", "write it like `-x|--exitfirst` or `-k VALUE`");
        }
        return new Usage.Option(
                List.of(option.group(1).split("\\|")), valued || option.group(2) != null, option.group(3) != null);
    }

    private Printing printing() {
        Layers output = file.get("output").only(Layers.keysOf(Meaning.values()));
        List<LinePattern> lines = new ArrayList<>();
        if (!output.layers().isEmpty()) {
            for (Meaning meaning : Meaning.values()) {
                output.get(Layers.keyOf(meaning)).items().forEach(item -> lines.add(line(meaning, item)));
            }
        }
        Layers given = file.get("counts").only(Layers.keysOf(Printing.Count.values()));
        Map<Printing.Count, List<LinePattern>> counts = new EnumMap<>(Printing.Count.class);
        for (Printing.Count count : Printing.Count.values()) {
            counts.put(
                    count,
                    given.get(Layers.keyOf(count)).items().stream()
                            .map(this::count)
                            .toList());
        }
        for (String key : List.of("totals", "summary")) {
            output.get(key).last().filter(totals -> given.keys().isEmpty()).ifPresent(totals -> {
                throw totals.error(
                        "no `counts` say where its numbers stand",
                        "add `counts: {passed: '(\\d+) passed', failed: …}`");
            });
        }
        return new Printing(
                lines,
                counts,
                file.get("test_id").text("{name}"),
                file.get("failing_line").text(""),
                file.get("hides").texts(),
                file.get("nests").flag(),
                file.get("counts_load_failures").flag());
    }

    private LinePattern line(Meaning meaning, Layers.Layer item) {
        Node given = item.node();
        boolean plain = !given.isObject();
        Node text = plain ? given : given.only(List.of("line", "distinctive")).get("line");
        boolean distinctive =
                plain ? meaning.distinctive : given.get("distinctive").flagOr(meaning.distinctive);
        LinePattern pattern = new LinePattern(name, meaning, distinctive, text, item.trusted());
        for (String group : meaning.groups()) {
            if (!pattern.hasGroup(group)) {
                throw text.error(
                        "the pattern has no group `" + group + "`", "put (?<" + group + ">…) around that part");
            }
        }
        return pattern;
    }

    private LinePattern count(Layers.Layer item) {
        LinePattern pattern = new LinePattern(name, Meaning.TOTALS, false, item.node(), item.trusted());
        if (!item.trusted() && Pattern.compile(item.node().text()).matcher("").groupCount() == 0) {
            throw item.node().error("the pattern has no group", "put (\\d+) where the number stands");
        }
        return pattern;
    }
}
