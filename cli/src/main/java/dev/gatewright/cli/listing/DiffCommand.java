package dev.gatewright.cli.listing;

import dev.gatewright.Gates;
import dev.gatewright.Listing;
import dev.gatewright.audit.diff.RuleDiff;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

@Command(
        name = "diff",
        description = "Compare two packs by rule, setting, effect and ownership.",
        footer = "%nA pack is a folder, an archive, a record of a decision, built-in, built-in+DIR (with the gates and"
                + " extensions in a folder or archive), or in-force (as check would have it, by the config and these"
                + " options).%nExits 0 if they are the same, 2 if they differ, and 1 if one cannot be read.")
public final class DiffCommand implements Callable<Integer> {
    private static final String BUILT_IN = "built-in";
    private static final String IN_FORCE = "in-force";
    private static final String STOP_PACK = "--stop-pack";

    enum Format {
        TEXT,
        JSON
    }

    private final Terminal terminal;

    @Spec
    @Nullable
    CommandSpec command;

    @Parameters(index = "0", arity = "0..1", paramLabel = "A", description = "The earlier pack. Default: built-in.")
    String before = BUILT_IN;

    @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "The later pack. Default: in-force.")
    String after = IN_FORCE;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, json. Default: text.")
    Format format = Format.TEXT;

    @Option(
            names = "--only",
            paramLabel = "KIND",
            split = ",",
            description = "Show only these kinds of difference, such as effect,setting,rule,owner.")
    List<String> kinds = new ArrayList<>();

    @Mixin
    SetupOptions rules;

    DiffCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        refuseIdleOptions();
        Listing earlier = listingOf(before);
        Listing later = listingOf(after);
        if (Collections.disjoint(earlier.pack().gates(), later.pack().gates())) {
            terminal.warn("the two share no gate; for gates that are added to the built-in ones, write built-in+DIR");
        }
        RuleDiff all = RuleDiff.between(earlier, later);
        RuleDiff diff = kinds.isEmpty() ? all : all.only(kinds);
        terminal.out().print(format == Format.JSON ? diff.toJson() + "\n" : diff.toText(terminal.view()));
        return diff.isEmpty() ? ExitCode.OK : ExitCode.FAILED;
    }

    private void refuseIdleOptions() {
        if (before.equals(IN_FORCE) || after.equals(IN_FORCE)) {
            return;
        }
        for (OptionSpec option : given().matchedOptions()) {
            if (!Set.of("--format", "--only", STOP_PACK).contains(option.longestName())) {
                throw new InputException(
                        option.longestName(),
                        "it chooses the rules in force, and neither pack is `in-force`",
                        "leave it out, or name only the pack to compare those with");
            }
        }
    }

    private Listing listingOf(String typed) {
        if (typed.equals(IN_FORCE)) {
            return rules.gates().build().listing();
        }
        Gates.Builder builtIn =
                given().hasMatchedOption(STOP_PACK) ? Gates.builder().shipped("stop") : Gates.builder();
        if (typed.equals(BUILT_IN)) {
            return builtIn.build().listing();
        }
        String added = BUILT_IN + "+";
        String path = typed.startsWith(added) ? typed.substring(added.length()) : typed;
        if (path.isEmpty()) {
            throw new InputException("", "a pack's name is empty", "check the variable that should hold it");
        }
        return typed.startsWith(added)
                ? builtIn.addRules(terminal.path(path)).build().listing()
                : wholePack(path);
    }

    private Listing wholePack(String typed) {
        try {
            return RuleDiff.listingOf(terminal.path(typed));
        } catch (RulesException refused) {
            Problem hint = new Problem(
                    typed, "it was read as a whole pack", "if it adds to the built-in gates, write built-in+" + typed);
            throw Files.exists(terminal.path(typed))
                    ? new RulesException(Stream.concat(refused.problems().stream(), Stream.of(hint))
                            .toList())
                    : refused;
        }
    }

    private ParseResult given() {
        return Objects.requireNonNull(command).commandLine().getParseResult();
    }
}
