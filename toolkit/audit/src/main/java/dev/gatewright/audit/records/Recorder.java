package dev.gatewright.audit.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Gates;
import dev.gatewright.RulePack;
import dev.gatewright.Verdict;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** Keeps decisions in a folder, so that they can be judged again. Any number of threads and processes may share one. */
public final class Recorder {
    private final Path folder;
    private final Occasion occasion;

    /** The folder is made when the first decision is recorded. */
    public Recorder(Path folder) {
        this(folder, Occasion.UNKNOWN);
    }

    private Recorder(Path folder, Occasion occasion) {
        this.folder = folder;
        this.occasion = occasion;
    }

    /** A recorder whose records have this label too, in place of any of the same name. */
    public Recorder withLabel(Label label) {
        Map<String, String> labels = new TreeMap<>(occasion.labels());
        labels.put(label.name(), label.value());
        return new Recorder(folder, new Occasion(labels, occasion.commit(), occasion.unit()));
    }

    /** A recorder whose records name the commit that was checked out, or none if it is empty. */
    public Recorder withCommit(String commit) {
        return new Recorder(folder, new Occasion(occasion.labels(), commit, occasion.unit()));
    }

    /** A recorder whose records name their unit of work, or none if it is empty. */
    public Recorder withUnit(String unit) {
        return new Recorder(folder, new Occasion(occasion.labels(), occasion.commit(), unit));
    }

    /**
     * Records one decision. When this returns, the record and its pack are whole and synced to the disk.
     *
     * @param gates those that gave the verdict; take a {@link Gates#snapshot() snapshot} of gates that may reload
     * @param facts all that they were given, in order
     * @return the record's file
     * @throws InputException if it cannot be written; the caller should then give no verdict
     * @throws IllegalArgumentException if the verdict is that of other rules or of more or fewer facts
     */
    public Path record(Gates gates, List<? extends Fact> facts, Verdict verdict) {
        Gates inForce = gates.snapshot();
        if (!inForce.digest().equals(verdict.rulesDigest()) || facts.size() != verdict.factCount()) {
            throw new IllegalArgumentException("the verdict was not given by these gates on these facts");
        }
        Instant now = Instant.now();
        String header = DecisionRecord.header(inForce, facts, verdict, now, occasion);
        Path file = folder.resolve(DecisionRecord.fileName(header, now));
        try {
            KeptPacks packs = new KeptPacks(folder);
            RulePack pack = inForce.pack();
            String digest = pack.digest();
            if (!packs.holds(digest)) {
                publish(packs.fileOf(digest), out -> out.write(pack.toJson()));
            }
            publish(file, out -> {
                out.append(header).append('\n');
                for (Fact fact : facts) {
                    out.append(fact.toJson()).append('\n');
                }
            });
        } catch (IOException failure) {
            throw InputException.unwritable(folder.toString(), failure);
        }
        return file;
    }

    private interface Content {
        void writeTo(Writer out) throws IOException;
    }

    /** Each name is a digest of the content, so the move can replace nothing but a damaged or equal copy. */
    private static void publish(Path file, Content content) throws IOException {
        Path parent = file.toAbsolutePath().resolveSibling("");
        makeFolder(parent);
        Path part = parent.resolve("." + UUID.randomUUID() + ".part");
        try {
            try (FileChannel channel =
                    FileChannel.open(part, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Writer out = new BufferedWriter(new OutputStreamWriter(Channels.newOutputStream(channel), UTF_8));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
        sync(parent);
    }

    private static void makeFolder(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            makeFolder(parent);
            Files.createDirectories(folder);
            sync(parent);
        }
    }

    /** Windows cannot open a folder, and has no way to sync one. */
    private static void sync(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel entries = FileChannel.open(folder)) {
                entries.force(true);
            }
        }
    }
}
