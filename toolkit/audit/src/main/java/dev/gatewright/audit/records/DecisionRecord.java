package dev.gatewright.audit.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Gates;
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
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One recorded decision: a line of JSON with the verdict, and then the facts as a journal has them. The file's name
 * holds the digest of the first line, which holds those of the facts and the pack, so a change to any of them shows.
 */
final class DecisionRecord {
    static final String RESTORE = "restore it from a copy that you trust";

    private static final long FORMAT = 1;
    private static final String SUFFIX = ".jsonl";
    private static final int NAME_DIGEST_DIGITS = 32;
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Path file;
    private final Node header;
    private final List<String> factLines;

    private DecisionRecord(Path file, Node header, List<String> factLines) {
        this.file = file;
        this.header = header;
        this.factLines = factLines;
    }

    /** The first line. Its random id keeps apart two equal decisions of one instant. */
    static String header(Gates gates, List<? extends Fact> facts, Verdict verdict, Instant now) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("id", UUID.randomUUID().toString());
        json.put("recorded_at", now);
        json.put("pack", gates.pack().digest());
        json.put("require", gates.required());
        json.put("verdict", verdict);
        json.put("sources", facts.stream().map(Fact::source).toList());
        return JsonText.line(json);
    }

    static String fileName(String header, Instant now) {
        return STAMP.format(now) + "-" + nameDigest(header) + SUFFIX;
    }

    /** A record may have been gzipped since. A hidden file is one that is still being written, or someone else's. */
    static boolean isNameOfOne(Path file) {
        String name = nameOf(file);
        return !name.startsWith(".") && (name.endsWith(SUFFIX) || name.endsWith(SUFFIX + ".gz"));
    }

    /** Refuses a record that is damaged, changed or of a newer format. */
    static DecisionRecord read(Path file) {
        List<String> lines = linesOf(file);
        Node header = Documents.json(file.toString(), 1, lines.isEmpty() ? "{}" : lines.get(0));
        checkFormat(header);
        if (!nameOf(file).contains(nameDigest(lines.get(0)) + SUFFIX)) {
            throw header.error("the record was changed or renamed after it was written", RESTORE);
        }
        DecisionRecord read = new DecisionRecord(file, header, lines.subList(1, lines.size()));
        read.checkFacts();
        return read;
    }

    Node verdict() {
        return header.get("verdict");
    }

    String packDigest() {
        Node digest = header.get("pack");
        if (!digest.text().matches("sha256:[0-9a-f]{64}")) {
            throw digest.error("`pack` is no digest", RESTORE);
        }
        return digest.text();
    }

    List<String> required() {
        return header.get("require").texts();
    }

    Map<String, @Nullable Object> settings() {
        return verdict().get("settings").plainEntries();
    }

    /** The verdict of any gates on the same facts and subject, in the form that the recorded one has. */
    Node judgedBy(Gates gates) {
        Node subject = verdict().get("subject");
        List<Fact> facts = facts(gates.factTypes());
        Verdict verdict = subject.isAbsent() ? gates.judge(facts) : gates.judge(facts, subject.text());
        return Documents.json(file.toString(), 1, verdict.toJson());
    }

    private List<Fact> facts(List<FactType> types) {
        FactReader reader = new FactReader(types);
        List<Node> sources = header.get("sources").items();
        List<Fact> facts = new ArrayList<>();
        for (int index = 0; index < factLines.size(); index++) {
            Fact fact = reader.read(Documents.json(file.toString(), index + 2, factLines.get(index)));
            facts.add(fact.withSource(sources.get(index).optionalText().orElse(null)));
        }
        return facts;
    }

    private void checkFacts() {
        MessageDigest digest = Digests.start();
        factLines.forEach(line -> digest.update((line + "\n").getBytes(UTF_8)));
        long recorded = verdict().get("facts").get("count").whole();
        if (recorded != factLines.size()) {
            String problem =
                    "its number of facts is " + factLines.size() + ", and was " + recorded + " when it was judged";
            throw new InputException(file.toString(), problem, RESTORE);
        }
        if (recorded != header.get("sources").items().size()) {
            throw header.error("`sources` does not have one entry for each fact", RESTORE);
        }
        if (!Digests.finish(digest).equals(verdict().get("facts").get("digest").text())) {
            throw new InputException(file.toString(), "a fact was changed after it was judged", RESTORE);
        }
    }

    private static void checkFormat(Node header) {
        long format = header.has("format") ? header.get("format").whole() : 0;
        if (format > FORMAT) {
            String problem = "this record is of format " + format + ", and this release reads format " + FORMAT;
            throw header.error(problem, "upgrade Gatewright");
        }
        if (format != FORMAT || !header.has("verdict")) {
            throw header.error(
                    "this is no record of a decision", "keep only what `check --record` wrote in the folder");
        }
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

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private static String nameDigest(String header) {
        return Digests.hex(Digests.of(header + "\n")).substring(0, NAME_DIGEST_DIGITS);
    }
}
