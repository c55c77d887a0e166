package dev.gatewright.cli.audit;

import dev.gatewright.audit.records.Label;
import dev.gatewright.audit.records.Recorder;
import dev.gatewright.errors.InputException;
import dev.gatewright.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of every command whose decisions can be recorded. */
public final class RecordOptions {
    @Option(names = "--record", paramLabel = "DIR", description = "Keep each decision, with its facts and rules.")
    @Nullable
    Path folder;

    @Option(names = "--label", paramLabel = "NAME=VALUE", description = "A label for each record, such as pr=7.")
    List<String> labels = new ArrayList<>();

    /** With the labels alone. Empty unless records were asked for. */
    public Optional<Recorder> recorder() {
        if (folder == null) {
            if (!labels.isEmpty()) {
                throw new InputException("--label", "a label goes into a record, and none is kept", "add --record DIR");
            }
            return Optional.empty();
        }
        Recorder recorder = new Recorder(folder);
        for (String label : labels) {
            recorder = recorder.withLabel(Label.parse(label));
        }
        return Optional.of(recorder);
    }

    /** With the project's commit too. */
    public Optional<Recorder> recorder(Project project) {
        return recorder().map(recorder -> recorder.withCommit(project.commit().orElse("")));
    }
}
