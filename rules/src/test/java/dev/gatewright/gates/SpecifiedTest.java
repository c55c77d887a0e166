package dev.gatewright.gates;

import static java.util.Comparator.comparingInt;
import static net.jqwik.api.Combinators.combine;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.File;
import dev.gatewright.facts.Step;
import dev.gatewright.facts.StepResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;

/** Holds the rules on the best cycle and on directories to a second, plain reading of docs/gates.md. */
class SpecifiedTest {
    private static final String SEED = "20261225";
    private static final Gates GATES = Gates.builtIn();

    record Cycle(int count, long phase) {}

    @Property(seed = SEED, tries = 500)
    void best_counts_from_the_highest_phase_and_the_checkpoint_from_the_last_green(
            @ForAll("cycles") List<Cycle> cycles) {
        List<Cycle> stretch =
                cycles.subList(cycles.stream().map(Cycle::count).toList().lastIndexOf(0) + 1, cycles.size());
        List<String> expected = new ArrayList<>();
        if (!stretch.isEmpty()) {
            long highest = stretch.stream().mapToLong(Cycle::phase).max().orElseThrow();
            int best = firstLowest(
                    stretch, stretch.stream().map(Cycle::phase).toList().indexOf(highest));
            int checkpoint = firstLowest(stretch, 0);
            int latest = stretch.size() - 1;
            int count = stretch.get(latest).count;
            boolean near = stretch.get(checkpoint).count <= 2;
            if (near && count > stretch.get(checkpoint).count + 3) {
                expected.add("roll-back");
            } else if (count > stretch.get(best).count) {
                expected.add("regressed");
            }
            if (near && checkpoint == latest) {
                expected.add("take-checkpoint");
            }
            if (latest - best >= 12) {
                expected.add("no-progress");
            }
        }
        assertThat(codes(cycles.stream().map(SpecifiedTest::fact).toList()))
                .filteredOn(List.of("roll-back", "regressed", "take-checkpoint", "no-progress")::contains)
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Property(seed = SEED, tries = 1000)
    void an_output_is_judged_by_its_file_or_else_by_the_visible_files_beneath_it(
            @ForAll("outputs") String output, @ForAll("files") List<File> files) {
        String folder = output.equals("./") ? "" : output.replaceFirst("/?$", "/");
        List<File> existing = files.stream().filter(File::exists).toList();
        List<File> content =
                existing.stream().filter(file -> file.path().equals(output)).toList();
        if (content.isEmpty()) {
            content = existing.stream()
                    .filter(file -> file.path().startsWith(folder) && !isZero(file.bytes()))
                    .filter(file -> Stream.of(
                                    file.path().substring(folder.length()).split("/"))
                            .noneMatch(name -> name.startsWith(".") || name.equals("__pycache__")))
                    .toList();
        }
        boolean hollow = content.stream()
                .allMatch(file ->
                        isZero(file.bytes()) || isZero(file.path().endsWith(".csv") ? file.records() : file.lines()));
        List<Fact> facts = new ArrayList<>(files);
        facts.add(Step.builder().step("s").outputs(List.of(output)).build());
        facts.add(StepResult.builder().step("s").build());

        assertThat(String.join(" ", codes(facts)))
                .isEqualTo(content.isEmpty() ? "output-missing" : hollow ? "output-placeholder" : "");
    }

    @Provide
    Arbitrary<List<Cycle>> cycles() {
        return combine(Arbitraries.integers().between(0, 12), Arbitraries.of(-1L, 0L, 1L, 2L))
                .as(Cycle::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(25);
    }

    @Provide
    Arbitrary<String> outputs() {
        return Arbitraries.of("./", "d", "d/", "d/d", "d/.h/", ".h", "__pycache__/", "d/t.csv");
    }

    @Provide
    Arbitrary<List<File>> files() {
        Arbitrary<String> path = Arbitraries.of("d", "d", ".h", "__pycache__", "t.csv")
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(names -> String.join("/", names));
        Arbitrary<Long> count = Arbitraries.of(0L, 7L);
        return combine(path, Arbitraries.of(true, true, false), count, count, count)
                .as((name, exists, bytes, records, lines) -> File.builder()
                        .path(name)
                        .exists(exists)
                        .bytes(bytes)
                        .records(records)
                        .lines(lines)
                        .build())
                .list()
                .uniqueElements(File::path)
                .ofMaxSize(10);
    }

    private static boolean isZero(@Nullable Long count) {
        return Objects.equals(count, 0L);
    }

    private static int firstLowest(List<Cycle> cycles, int from) {
        return IntStream.range(from, cycles.size())
                .boxed()
                .min(comparingInt((Integer at) -> cycles.get(at).count).thenComparingInt(at -> at))
                .orElseThrow();
    }

    private static Fact fact(Cycle cycle) {
        return BuildCycle.builder()
                .errors(IntStream.range(0, cycle.count)
                        .mapToObj(number -> BuildError.builder()
                                .key("e" + number)
                                .phase(cycle.phase)
                                .build())
                        .toList())
                .build();
    }

    private static List<String> codes(List<Fact> facts) {
        return GATES.judge(facts).findings().stream().map(Finding::code).toList();
    }
}
