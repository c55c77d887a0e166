package dev.gatewright.cli.audit;

import dev.gatewright.Verdict;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.run.Judge;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of every command whose decisions can be recorded. */
public final class RecordOptions {
    @Option(names = "--record", paramLabel = "DIR", description = "Keep each decision, with its facts and rules.")
    @Nullable
    Path folder;

    /** The verdict, once it is recorded if that was asked for. Any thread may call this. */
    public Verdict judge(Judge judge, List<? extends Fact> facts, @Nullable String subject) {
        Verdict verdict = judge.judge(facts, subject);
        record(judge, facts, verdict);
        return verdict;
    }

    /** Records a verdict that was given already, if that was asked for. */
    public void record(Judge judge, List<? extends Fact> facts, Verdict verdict) {
        if (folder != null) {
            new Recorder(folder).record(judge, facts, verdict);
        }
    }
}
