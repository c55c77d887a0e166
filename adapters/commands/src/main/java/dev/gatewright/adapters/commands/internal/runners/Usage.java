package dev.gatewright.adapters.commands.internal.runners;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a runner is called. docs/adapters/runners.md explains each part.
 *
 * @param called each way to call it: the program, and the words that must follow
 * @param goal what some operand must match for the command to be this runner's
 * @param root where its targets are relative to, as seen from its script's folder; null for the working folder
 * @param passesTo the runner that reads what follows {@code --}, or empty
 */
public record Usage(
        List<List<String>> called,
        @Nullable Pattern goal,
        Style style,
        Targets targets,
        String defaultTarget,
        @Nullable String root,
        String passesTo,
        List<String> environment,
        Map<Purpose, Options> options,
        List<NamedFilter> filters) {

    /** How a program reads a word such as {@code -abc}. */
    public enum Style {
        /** As the options {@code -a -b -c}, or {@code -a bc}. */
        CLUSTERED,
        /** As one option. */
        WHOLE,
        /** As one option, whose value may follow a colon. */
        COLONS,
        /** As one option, with one dash or two and with or without {@code test.}. */
        GO,
        /** As one option, but for {@code -D} and {@code -P}. */
        MAVEN
    }

    /** What its operands are. */
    public enum Targets {
        PATHS,
        PATH_PATTERNS,
        NAMES,
        PYTHON_MODULES,
        GO_PACKAGES,
        MAVEN_GOALS,
        GRADLE_TASKS,
        /** Names of tasks. Options are the task runner's own up to {@code --}. */
        TASKS,
        /** The same for one task, whose arguments the other operands are. */
        TASK,
        /** A script's name, or else a program's; all that follows is passed on. */
        SCRIPT,
        NONE
    }

    /** What an option does. */
    public enum Purpose {
        VALUED,
        FOLDER,
        TARGETS,
        LEAVES_OUT,
        RUNS_NOTHING,
        STOPS_EARLY,
        KEEPS_GOING,
        QUIET,
        SEVERAL,
        EVERY_PACKAGE,
        NO_RECAP
    }

    /** How the values of a filter's options compare. */
    public enum Comparison {
        PATTERNS,
        KEYWORDS,
        CLASSES,
        CHOICES,
        PACKAGES,
        EXTRAS,
        VARIANT
    }

    /** One option in all its spellings, as in {@code -k|--keyword VALUE}. */
    public record Option(List<String> spellings, boolean takesValue, boolean takesSeveral) {}

    /** Some options, or {@code true} in their place for a runner that always behaves so. */
    public record Options(boolean always, List<Option> each) {
        static final Options NONE = new Options(false, List.of());
    }

    public record NamedFilter(String name, Comparison comparison, List<Option> options) {}

    public Options options(Purpose purpose) {
        return options.getOrDefault(purpose, Options.NONE);
    }

    public Stream<Option> allOptions() {
        return Stream.concat(
                options.values().stream().flatMap(some -> some.each().stream()),
                filters.stream().flatMap(filter -> filter.options().stream()));
    }
}
