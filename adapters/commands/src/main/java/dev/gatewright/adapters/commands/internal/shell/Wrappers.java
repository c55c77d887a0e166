package dev.gatewright.adapters.commands.internal.shell;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.PathText;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the user's own commands, such as {@code make test}, start. */
public final class Wrappers {
    record Wrapper(List<String> words, String runs) {}

    public static final Wrappers NONE = new Wrappers(List.of());

    private final List<Wrapper> longestFirst;

    private Wrappers(List<Wrapper> longestFirst) {
        this.longestFirst = longestFirst;
    }

    /** From each command to the command line that it runs. */
    public static Wrappers of(Map<String, String> commands) {
        List<Wrapper> wrappers = new ArrayList<>();
        commands.forEach((name, runs) -> {
            List<Command> named =
                    Script.read(name, Folder.top(""), Launch.PLAIN, NONE).commands();
            if (named.size() != 1 || runs.isBlank()) {
                throw new InputException(
                        "",
                        "the wrapper " + Spelling.quote(name) + " does not map one command to what it runs",
                        "write it like `make test: pytest tests`");
            }
            wrappers.add(new Wrapper(folded(named.get(0).words()), runs.strip()));
        });
        wrappers.sort(Comparator.comparing(wrapper -> -wrapper.words().size()));
        return new Wrappers(wrappers);
    }

    Optional<Wrapper> find(List<String> words) {
        return longestFirst.stream()
                .filter(wrapper -> wrapper.words().size() <= words.size()
                        && wrapper.words()
                                .equals(folded(words.subList(0, wrapper.words().size()))))
                .findFirst();
    }

    /** For the inside of a wrapper, which may start the program that it is named after. */
    Wrappers without(Wrapper used) {
        return new Wrappers(
                longestFirst.stream().filter(other -> !other.equals(used)).toList());
    }

    static String expand(Wrapper wrapper, List<String> words) {
        List<String> extra = words.subList(wrapper.words().size(), words.size());
        return wrapper.runs() + " " + Command.line(extra.subList(extra.indexOf("--") == 0 ? 1 : 0, extra.size()));
    }

    private static List<String> folded(List<String> words) {
        return words.stream().map(PathText::fold).toList();
    }
}
