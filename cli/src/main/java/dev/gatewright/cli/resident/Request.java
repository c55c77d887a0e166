package dev.gatewright.cli.resident;

import dev.gatewright.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A command that a launcher offers.
 *
 * @param conditions lines of {@code name=value}, for what a running Java cannot change
 * @param folderId the device and inode of the working folder, as the caller sees it
 */
record Request(
        String conditions,
        String folder,
        String folderId,
        Terminal.Screens screens,
        List<String> arguments,
        Map<String, String> environment) {

    private static final int FIRST_ARGUMENT = 6;

    static Request parse(String message) {
        List<String> fields = List.of(message.split("\0", -1));
        int end = FIRST_ARGUMENT + Integer.parseInt(fields.get(FIRST_ARGUMENT - 1));
        Map<String, String> environment = new HashMap<>();
        for (String variable : fields.subList(end, fields.size())) {
            int equals = variable.indexOf('=');
            environment.put(variable.substring(0, equals), variable.substring(equals + 1));
        }
        return new Request(
                fields.get(0),
                fields.get(1),
                fields.get(2),
                new Terminal.Screens(fields.get(3).equals("1"), fields.get(4).equals("1")),
                fields.subList(FIRST_ARGUMENT, end),
                environment);
    }

    /** The name of the first condition that is not as in these. */
    Optional<String> differenceFrom(String others) {
        return conditions.equals(others)
                ? Optional.empty()
                : conditions
                        .lines()
                        .filter(line -> others.lines().noneMatch(line::equals))
                        .map(line -> line.replaceFirst("=.*", ""))
                        .findFirst()
                        .or(() -> Optional.of("the environment"));
    }

    /** Empty if the name leads this process elsewhere, or nowhere. */
    Optional<Path> realFolder() {
        try {
            Path real = Path.of(folder).toRealPath();
            Map<String, Object> id = Files.readAttributes(real, "unix:dev,ino");
            return Optional.of(real).filter(found -> folderId.equals(id.get("dev") + ":" + id.get("ino")));
        } catch (IOException | InvalidPathException unseen) {
            return Optional.empty();
        }
    }
}
