package dev.gatewright.adapters.orchestrators.internal.levelfive;

import static java.util.Comparator.comparing;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Purpose;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.text.Node;
import dev.gatewright.text.PathText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a run's suite records, each once, and puts them in the order that they were made. */
final class SuiteRecords {
    private static final String USUAL_STEM = "suite-run-result";
    private static final Pattern NUMBERED = Pattern.compile("(.+)-attempt-(\\d{1,9})-try-(\\d{1,9})\\.json");
    private static final Pattern RESUME = Pattern.compile("resume-(\\d{1,9})");

    /** A record has no time: only its file's name says when it was made. */
    private record Numbered(String name, String stemAndStage, int attempt, int stage, int tryNumber, Node record) {}

    private final Folder run;
    private final String suite;
    private final Stages stages;

    SuiteRecords(Folder run, String suite) {
        this.run = run;
        this.suite = suite;
        this.stages = new Stages(run);
    }

    /** The suite runs, with the failure that the state still holds if its record is gone. */
    List<Fact> facts(Node unshadowed) {
        List<Fact> facts = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Folder folder : folders()) {
            for (Numbered numbered : numberedIn(folder)) {
                names.add(numbered.name);
                facts.add(suiteRun(folder, numbered.record, Purpose.DECLARED));
            }
        }
        if (facts.isEmpty()) {
            single(USUAL_STEM + ".json", Purpose.DECLARED).ifPresent(facts::add);
        }
        if (!unshadowed.entries().isEmpty() && !names.contains(baseName(unshadowed.get("result_path")))) {
            facts.add(suiteRun(run, unshadowed, Purpose.DECLARED));
        }
        single("revert-check-result.json", Purpose.REVERT_CHECK).ifPresent(facts::add);
        single("clean-clone-result.json", Purpose.CLEAN_CLONE).ifPresent(facts::add);
        return facts;
    }

    private List<Folder> folders() {
        Folder resumes = run.folder("resumes");
        Stream<Folder> earlier = resumes.names().stream()
                .map(RESUME::matcher)
                .filter(Matcher::matches)
                .sorted(comparing(name -> Integer.valueOf(name.group(1))))
                .map(name -> resumes.folder(name.group()));
        return Stream.concat(earlier, Stream.of(run)).toList();
    }

    private List<Numbered> numberedIn(Folder folder) {
        List<Numbered> found = new ArrayList<>();
        for (String name : folder.names()) {
            Matcher parts = NUMBERED.matcher(name);
            if (parts.matches()) {
                Node record = Records.object(folder.require(name));
                // The workflow chooses the stem, and numbers records of other kinds in the same way.
                if (name.startsWith(USUAL_STEM) || record.has("ran")) {
                    int attempt = Integer.parseInt(parts.group(2));
                    int tryNumber = Integer.parseInt(parts.group(3));
                    found.add(new Numbered(
                            name, parts.group(1), attempt, stages.place(parts.group(1)), tryNumber, record));
                }
            }
        }
        found.sort(comparing(Numbered::attempt).thenComparing(Numbered::stage).thenComparing(Numbered::tryNumber));
        for (int i = 1; i < found.size(); i++) {
            refuseIfUnordered(found.get(i - 1), found.get(i));
        }
        return found;
    }

    private static void refuseIfUnordered(Numbered first, Numbered next) {
        if (first.stage < 0 && first.attempt == next.attempt && !first.stemAndStage.equals(next.stemAndStage)) {
            throw first.record.error(
                    "the history never starts this stage, so it cannot be ordered against `" + next.name + "`",
                    "restore `" + Stages.HISTORY + "` or `events.log`");
        }
    }

    private Optional<Fact> single(String name, Purpose purpose) {
        return run.file(name).map(file -> suiteRun(run, Records.object(file), purpose));
    }

    private Fact suiteRun(Folder folder, Node record, Purpose purpose) {
        boolean ran = record.get("ran").flagOr(true);
        String output = baseName(record.get("output_path"));
        return SuiteRun.builder()
                .suite(suite)
                .purpose(purpose)
                .ran(ran)
                .exitCode(ran ? Long.valueOf(record.get("exit_code").whole()) : null)
                .scope(record.get("scope").texts())
                .ref(folder.names().contains(output) ? folder.require(output).name() : null)
                .source(record.place())
                .build();
    }

    /** A recorded path is one of the machine that made the run. */
    private static String baseName(Node path) {
        String folded = PathText.fold(path.optionalText().orElse(""));
        return folded.substring(folded.lastIndexOf('/') + 1);
    }
}
