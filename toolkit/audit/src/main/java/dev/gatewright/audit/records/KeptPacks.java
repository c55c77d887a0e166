package dev.gatewright.audit.records;

import dev.gatewright.RulePack;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Digests;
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
    RulePack read(String digest) {
        return RulePack.fromJson(fileOf(digest).toString(), text(digest));
    }

    /** As {@link #read}, for output that has a place on every line, which the file's long name would drown. */
    RulePack readBriefly(String digest) {
        return RulePack.fromJson("recorded", text(digest));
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
