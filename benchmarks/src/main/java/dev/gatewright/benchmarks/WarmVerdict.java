package dev.gatewright.benchmarks;

import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One verdict over facts that are already parsed. Nobody asks for their digest, and OPA has none. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 12, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
public class WarmVerdict {
    private final Gates gates = gatesAsInRego();
    private final List<Fact> facts = journal();

    @Benchmark
    public Verdict judge() {
        return gates.judge(facts);
    }

    static void beside(Opa opa) throws RunnerException, IOException, InterruptedException {
        var options = new OptionsBuilder().include(WarmVerdict.class.getName()).verbosity(VerboseMode.SILENT);
        double ours = new Runner(options.build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
        List<Fact> facts = journal();
        Row.print(
                "warm verdict on " + facts.size() + " facts", ours, "`opa bench`", opa.microsForAVerdict(facts), "µs");
    }

    static Gates gatesAsInRego() {
        return Gates.builder().set(Opa.GATE_THAT_REGO_LACKS, "off").build();
    }

    static List<Fact> journal() {
        return new JournalAdapter().read(Input.of(Benchmarks.JOURNAL));
    }
}
