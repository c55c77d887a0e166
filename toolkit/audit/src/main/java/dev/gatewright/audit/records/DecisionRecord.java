package dev.gatewright.audit.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Decision;
import dev.gatewright.Gates;
import dev.gatewright.RulePack;
import dev.gatewright.Verdict;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.input.FactReader;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One recorded decision: a line of JSON with the verdict, and then the facts as a journal has them. The file's name
 * holds the digest of the first line, which holds those of the facts and the pack, so a change to any of them shows.
 * Immutable.
 */
public final class DecisionRecord {
    static final String RESTORE = "restore it from a copy that you trust";

    private static final long FORMAT = 1;
    private static final String SUFFIX = ".jsonl";
    private static final int NAME_DIGEST_DIGITS = 32;
    private static final Pattern START = Pattern.compile("\\s*\\{\"format\":\\d+,\"id\":\"[^\"]*\",\"recorded_at\":");
    private static final Pattern DIGEST = Pattern.compile("sha256:[0-9a-f]{64}");
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Path file;
    private final String digest;
    private final Node header;
    private final List<String> factLines;

    private DecisionRecord(Path file, String digest, Node header, List<String> factLines) {
        this.file = file;
        this.digest = digest;
        this.header = header;
        this.factLines = factLines;
    }

    /** The first line. Its random id keeps apart two equal decisions of one instant. */
    static String header(Gates gates, List<? extends Fact> facts, Verdict verdict, Instant now, Occasion occasion) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("id", UUID.randomUUID().toString());
        json.put("recorded_at", now);
        occasion.addTo(json);
        json.put("pack", gates.pack().digest());
        json.put("require", gates.required());
        json.put("verdict", verdict);
        json.put("sources", facts.stream().map(Fact::source).toList());
        return JsonText.line(json);
    }

    static String fileName(String header, Instant now) {
        return STAMP.format(now) + "-" + nameDigest(header) + SUFFIX;
    }

    /** Whether a file starts as a record does. It may still be damaged. */
    public static boolean isOne(Path file) {
        return Files.isRegularFile(file) && START.matcher(Input.of(file).head()).lookingAt();
    }

    /**
     * Reads a record and checks its digests. No rule is compiled or run.
     *
     * @throws InputException if it is damaged, changed or of a newer format
     */
    public static DecisionRecord read(Path file) {
        List<String> lines = linesOf(file);
        if (lines.isEmpty()) {
            throw new InputException(file.toString(), "it is empty", RESTORE);
        }
        Node header = headerOf(file, lines.get(0));
        String digest = nameDigest(lines.get(0));
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (!name.contains(digest + SUFFIX)) {
            throw header.error("the record was changed or renamed after it was written", RESTORE);
        }
        DecisionRecord read = new DecisionRecord(file, digest, header, lines.subList(1, lines.size()));
        read.checkFacts();
        return read;
    }

    /** Where it was read. */
    public Path file() {
        return file;
    }

    /** The 32 digits that end its name, which only copies of the record share. */
    public String digest() {
        return digest;
    }

    /** When it was recorded. */
    public Instant time() {
        Node time = header.get("recorded_at");
        try {
            return Instant.parse(time.text());
        } catch (DateTimeException malformed) {
            throw time.error("`recorded_at` is no time", RESTORE);
        }
    }

    /** By name. */
    public Map<String, String> labels() {
        Map<String, String> labels = new TreeMap<>();
        header.get("labels").entries().forEach((name, value) -> labels.put(name, value.text()));
        return labels;
    }

    /** The commit that was checked out. */
    public Optional<String> commit() {
        return header.get("commit").optionalText();
    }

    /** The name of the unit of work. */
    public Optional<String> unit() {
        return header.get("unit").optionalText();
    }

    /** What was decided. */
    public Decision decision() {
        Node recorded = verdict().get("decision");
        return Stream.of(Decision.values())
                .filter(decision -> decision.id().equals(recorded.text()))
                .findFirst()
                .orElseThrow(() -> recorded.error(Spelling.quote(recorded.text()) + " is no decision", RESTORE));
    }

    /** The verdict's JSON object. */
    public Node verdict() {
        return header.get("verdict");
    }

    /** The gates that had to apply. */
    public List<String> required() {
        return header.get("require").texts();
    }

    /** The JSON objects of its facts of one type, such as {@code waiver}. */
    public List<Node> factsOfType(String type) {
        // Most records hold none, and to look for the word is far cheaper than to parse each line.
        return IntStream.range(0, factLines.size())
                .filter(index -> factLines.get(index).contains('"' + type + '"'))
                .mapToObj(this::factAt)
                .filter(fact -> fact.get("type").text().equals(type))
                .toList();
    }

    /**
     * The rule files that were kept beside it.
     *
     * @throws InputException if they are missing or were changed
     */
    public RulePack pack() {
        return keptPacks().read(packDigest());
    }

    /**
     * Refuses these gates unless they give the recorded decision and findings, in any wording.
     *
     * @throws InputException if they do not
     */
    public void requireVerdictOf(Gates gates) {
        Comparison again = new Comparison(verdict(), judgedBy(gates));
        if (again.flipped()
                || !again.lost(Comparison.SUBSTANCE).isEmpty()
                || !again.gained(Comparison.SUBSTANCE).isEmpty()) {
            throw header.error(
                    "the recorded verdict does not follow from the record's facts and rules",
                    "see how they differ with `gatewright replay --verify`");
        }
    }

    /**
     * Its own rules, settings and required gates. This compiles the kept rule files, which judging then runs as code.
     *
     * @throws InputException if they are missing or were changed
     */
    public Gates gates() {
        Gates.Builder gates = Gates.builder().rules(keptPacks().readBriefly(packDigest()));
        settings().forEach((name, value) -> gates.set(name, value, header.place()));
        required().forEach(gate -> gates.require(gate, header.place()));
        return gates.build();
    }

    /** The subject whose findings alone were counted, if the caller named one. */
    public Optional<String> subject() {
        return verdict().get("subject").optionalText();
    }

    /** Its facts, each with the place that it was first read from. */
    public List<Fact> facts(List<FactType> types) {
        FactReader reader = new FactReader(types);
        List<Node> sources = header.get("sources").items();
        return IntStream.range(0, factLines.size())
                .mapToObj(index -> reader.read(factAt(index))
                        .withSource(sources.get(index).optionalText().orElse(null)))
                .toList();
    }

    /** The digest of its rule files, as {@code sha256:<hex>}. */
    public String packDigest() {
        Node pack = header.get("pack");
        if (!DIGEST.matcher(pack.text()).matches()) {
            throw pack.error("`pack` is no digest", RESTORE);
        }
        return pack.text();
    }

    Map<String, @Nullable Object> settings() {
        return verdict().get("settings").plainEntries();
    }

    /** The verdict of any gates on the same facts and subject, in the form that the recorded one has. */
    Node judgedBy(Gates gates) {
        List<Fact> facts = facts(gates.factTypes());
        Verdict verdict = subject().map(only -> gates.judge(facts, only)).orElseGet(() -> gates.judge(facts));
        return Documents.json(file.toString(), 1, verdict.toJson());
    }

    private KeptPacks keptPacks() {
        return new KeptPacks(file.resolveSibling(""));
    }

    private Node factAt(int index) {
        return Documents.json(file.toString(), index + 2, factLines.get(index));
    }

    private void checkFacts() {
        MessageDigest facts = Digests.start();
        factLines.forEach(line -> facts.update((line + "\n").getBytes(UTF_8)));
        long recorded = verdict().get("facts").get("count").whole();
        if (recorded != factLines.size()) {
            String problem =
                    "its number of facts is " + factLines.size() + ", and was " + recorded + " when it was judged";
            throw new InputException(file.toString(), problem, RESTORE);
        }
        if (recorded != header.get("sources").items().size()) {
            throw header.error("`sources` does not have one entry for each fact", RESTORE);
        }
        if (!Digests.finish(facts).equals(verdict().get("facts").get("digest").text())) {
            throw new InputException(file.toString(), "a fact was changed after it was judged", RESTORE);
        }
    }

    private static Node headerOf(Path file, String line) {
        Node header;
        try {
            header = Documents.json(file.toString(), 1, line);
        } catch (InputException notJson) {
            throw START.matcher(line).lookingAt()
                    ? new InputException(file + ":1", "the record is cut short or damaged", RESTORE)
                    : noRecord(file);
        }
        long format = header.has("format") && header.get("format").isNumber()
                ? header.get("format").whole()
                : 0;
        if (format > FORMAT) {
            String problem = "this record is of format " + format + ", and this release reads format " + FORMAT;
            throw header.error(problem, "upgrade Gatewright");
        }
        if (format != FORMAT || !header.has("verdict")) {
            throw noRecord(file);
        }
        return header;
    }

    private static InputException noRecord(Path file) {
        return new InputException(
                file + ":1", "this is no record of a decision", "keep only what `--record` wrote in the folder");
    }

    private static List<String> linesOf(Path file) {
        List<String> lines = new ArrayList<>();
        try (BufferedReader text = Input.of(file).reader()) {
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                if (!line.isBlank()) {
                    lines.add(line.strip());
                }
            }
        } catch (IOException failure) {
            throw InputException.unreadable(file.toString(), failure);
        }
        return lines;
    }

    private static String nameDigest(String header) {
        return Digests.hex(Digests.of(header + "\n")).substring(0, NAME_DIGEST_DIGITS);
    }
}
