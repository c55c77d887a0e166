package dev.gatewright.cli.audit;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Documents;
import java.nio.file.Files;
import java.nio.file.Path;

/** The packs beside a folder's records. Each is one JSON object of paths and texts, named by its own SHA-256. */
record KeptPacks(Path records) {
    Path fileOf(String digest) {
        return records.resolve("packs").resolve(Digests.hex(digest) + ".json");
    }

    boolean holds(String digest) {
        try {
            text(digest);
            return true;
        } catch (InputException missingOrChanged) {
            return false;
        }
    }

    /** Refuses a pack that is missing or was changed. */
    PackSource read(String digest) {
        String file = fileOf(digest).toString();
        return PackSource.fromJson(Documents.json(file, 1, text(digest)), file + "!");
    }

    private String text(String digest) {
        Path file = fileOf(digest);
        if (!Files.isRegularFile(file)) {
            throw new InputException(file.toString(), "the pack is missing", DecisionRecord.RESTORE);
        }
        String text = Input.of(file).text().strip();
        if (!Digests.of(text).equals(digest)) {
            throw new InputException(file.toString(), "the pack was changed after it was kept", DecisionRecord.RESTORE);
        }
        return text;
    }
}
