package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.internal.shell.Command;
import dev.gatewright.adapters.commands.internal.shell.Launch;
import java.util.List;
import java.util.Set;

/** Commands that run no check. What looks like a runner's summary in their output is an old log, or other text. */
public final class Bystanders {
    private static final Set<String> VIEWERS =
            Set.of("cat", "tail", "head", "grep", "egrep", "rg", "sed", "awk", "less", "more", "bat", "zcat", "tac");
    /** These print text from elsewhere than a file that they name. */
    private static final Set<String> FETCHERS = Set.of(
            "gh",
            "glab",
            "curl",
            "wget",
            "git",
            "jq",
            "yq",
            "sqlite3",
            "psql",
            "journalctl",
            "tmux",
            "kubectl",
            "docker",
            "podman",
            "aws",
            "gcloud",
            "az",
            "diff",
            "unzip",
            "tar");

    private static final Set<String> OTHERS = Set.of("""
            cd pushd popd export unset set source . echo printf true false : exit test [ [[ for done fi esac case read wait sleep \
            kill pkill ls find wc sort uniq cut tr tee mkdir rm cp mv ln touch chmod pwd which type command date python pip \
            pip3 apt apt-get brew patch apply_patch perl xcpretty xcbeautify""".split(" "));

    private Bystanders() {}

    static boolean includes(Command command) {
        String program = command.program().replaceFirst("^python[\\d.]++$", "python");
        return VIEWERS.contains(program)
                || FETCHERS.contains(program)
                || OTHERS.contains(program)
                || Launch.isAssignment(command.words().get(0));
    }

    /** The files that a command may print, or print part of. */
    public static List<String> filesShownBy(Command command) {
        return VIEWERS.contains(command.program())
                ? command.arguments().stream().map(command.folder()::resolve).toList()
                : List.of();
    }

    /** Whether it may print a stored log, and not only what is piped into it. */
    public static boolean mayPrintOldLog(Command command) {
        return command.plumbing().log() == null
                && ((VIEWERS.contains(command.program())
                                && command.arguments().stream()
                                        .anyMatch(word -> word.matches("[^-\\s|]\\S*\\.(log|txt|out|output|md|json)")))
                        || command.program().matches("gh|glab|curl|journalctl")
                        || (FETCHERS.contains(command.program())
                                && command.arguments().contains("logs")));
    }
}
