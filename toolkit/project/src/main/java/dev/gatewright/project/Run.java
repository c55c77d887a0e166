package dev.gatewright.project;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Purpose;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test or build command that is about to be run in the caller's working folder. Not thread-safe, but any number of
 * runs may share a journal at once.
 */
public final class Run {
    private final Project project;
    private final List<String> command;
    private final List<String> reports = new ArrayList<>();
    private Child.Streams streams = Child.Streams.NONE;
    private CommandRun.@Nullable Kind kind;
    private @Nullable String drive;
    private @Nullable String suite;
    private @Nullable Purpose purpose;
    private @Nullable List<String> scope;

    Run(Project project, List<String> command) {
        if (command.isEmpty()) {
            throw new InputException("", "the command is empty", "give a program and its arguments");
        }
        this.project = project;
        this.command = List.copyOf(command);
    }

    /** The suite that is run; {@code default} unless set. */
    public Run suite(String name) {
        suite = name;
        return this;
    }

    /** Why it is run; {@code DECLARED} unless set. */
    public Run purpose(Purpose why) {
        purpose = why;
        return this;
    }

    /** The filters that narrow the run, in place of those read from the command. None is the whole suite. */
    public Run scope(List<String> filters) {
        scope = List.copyOf(filters);
        return this;
    }

    /** It runs tests, even if its words say otherwise. A suite, a purpose or a scope says so too. */
    public Run asTests() {
        kind = CommandRun.Kind.TESTS;
        return this;
    }

    /** It is a compiler or linter, and gives a build cycle of a drive: a series of builds, such as {@code default}. */
    public Run asBuild(String driveName) {
        kind = CommandRun.Kind.BUILD;
        drive = driveName;
        return this;
    }

    /** Reports that the command writes: JUnit XML or TAP, or for a build SARIF or ESLint's JSON. */
    public Run report(String glob) {
        reports.add(glob);
        return this;
    }

    /** Copies the command's output to these streams as it comes. It is kept in {@code .gatewright/logs} anyway. */
    public Run output(OutputStream out, OutputStream err) {
        streams = new Child.Streams(streams.inheritsInput(), out, err);
        return this;
    }

    /** Lets the command read this process's standard input. Otherwise its input is empty. */
    public Run inheritInput() {
        streams = new Child.Streams(true, streams.out(), streams.err());
        return this;
    }

    /**
     * Runs the command to its end, and appends what it did to the journal. A command that cannot start is a failed run.
     * So is one during which this process is stopped or killed, or this thread is interrupted.
     *
     * @throws InputException if the journal or the log cannot be written, or a build was given a suite, purpose or scope
     * @throws InterruptedException once the command has been ended
     */
    public Result record() throws InterruptedException {
        boolean labelled = suite != null || purpose != null || scope != null;
        if (kind == CommandRun.Kind.BUILD && labelled) {
            throw new InputException("", "a build has no suite, purpose or scope", "name it by its drive");
        }
        try {
            return new RunRecorder(
                            project,
                            command,
                            reports,
                            new Labels(labelled ? CommandRun.Kind.TESTS : kind, drive, suite, purpose, scope))
                    .record(streams);
        } catch (IOException unclosable) {
            throw InputException.unwritable(project.journal().toString(), unclosable);
        }
    }

    /** What a command did. Immutable. */
    public static final class Result {
        private final int exitCode;
        private final List<Fact> facts;

        Result(int exitCode, List<Fact> facts) {
            this.exitCode = exitCode;
            this.facts = List.copyOf(facts);
        }

        /** As a shell gives it: 126 or 127 if the command could not start. It is no verdict. */
        public int exitCode() {
            return exitCode;
        }

        /** What was appended to the journal: a fact for each check on the line, and then any containments. */
        public List<Fact> facts() {
            return facts;
        }
    }
}
