package dev.gatewright.cli.rules;

import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A folder that rule files are written into. */
record PackFolder(Path root) {
    /** The files that are there already with another content. */
    List<Path> conflicts(Map<String, String> texts) {
        return texts.entrySet().stream()
                .filter(file -> differs(root.resolve(file.getKey()), file.getValue()))
                .map(file -> root.resolve(file.getKey()))
                .toList();
    }

    /** Each text, at its path from the root. */
    void write(Map<String, String> texts) {
        texts.forEach((path, text) -> {
            Path file = root.resolve(path);
            try {
                Files.createDirectories(file.toAbsolutePath().getParent());
                Files.writeString(file, text);
            } catch (IOException failure) {
                throw InputException.unwritable(file.toString(), failure);
            }
        });
    }

    /** Replaces files that are there, and none if one of them cannot be written. */
    void replace(Map<String, String> texts) {
        for (String path : texts.keySet()) {
            if (!Files.isWritable(root.resolve(path))) {
                throw new InputException(
                        path, "it cannot be written, so its gate was left as it is", "make it writable");
            }
        }
        write(texts);
    }

    /** As it would be typed in a command. */
    String typed() {
        String path = root.toString();
        return path.matches("[\\w./:\\\\-]+") ? path : '"' + path + '"';
    }

    private static boolean differs(Path file, String text) {
        try {
            return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    && !Arrays.equals(Files.readAllBytes(file), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw InputException.unreadable(file.toString(), failure);
        }
    }
}
