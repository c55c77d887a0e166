package dev.gatewright.cli.audit;

import dev.gatewright.audit.records.Recorder;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of every command whose decisions can be recorded. */
public final class RecordOptions {
    @Option(names = "--record", paramLabel = "DIR", description = "Keep each decision, with its facts and rules.")
    @Nullable
    Path folder;

    /** Empty unless that was asked for. */
    public Optional<Recorder> recorder() {
        return Optional.ofNullable(folder).map(Recorder::new);
    }
}
