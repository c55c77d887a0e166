package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A history's command lines that may run checks, with the logs and the background tasks that tell of them later. */
final class Jobs {
    private final Commands commands;
    /** An agent gives the same few test commands again and again. */
    private final Map<List<String>, CommandLine> testLines = new HashMap<>();

    private final Map<String, Job> byLog = new HashMap<>();
    private final Map<String, Job> byTask = new HashMap<>();
    private final Set<String> running = new HashSet<>();
    private int count;

    Jobs(Commands commands) {
        this.commands = commands;
    }

    CommandLine parse(String commandLine, Folder folder) {
        List<String> key = List.of(commandLine, folder.workspace(), folder.path());
        CommandLine line = testLines.get(key);
        if (line == null) {
            line = commands.parse(commandLine, folder);
            if (line.namesTests()) {
                testLines.put(key, line);
            }
        }
        return line;
    }

    /** Its job, if it ran a check or a log may yet show that it did. */
    Optional<Job> ran(CommandLine line, Output output, Supplier<Instant> now) {
        List<CommandRun> runs = line.mayRunChecks() ? output.runsOf(line) : List.of();
        if (runs.isEmpty()) {
            line.shownFiles().stream()
                    .map(byLog::get)
                    .filter(Objects::nonNull)
                    .forEach(job -> job.learn(line, output.text(), now.get()));
        }
        return runs.isEmpty() && line.logs().isEmpty() ? Optional.empty() : Optional.of(add(line, output, runs, now));
    }

    /** {@code log} is where the host keeps its output, or empty. */
    Optional<Job> started(String task, CommandLine line, String log, Supplier<Instant> now) {
        running.add(task);
        byTask.remove(task);
        if (!line.mayRunChecks()) {
            return Optional.empty();
        }
        Job job = add(line, Output.NONE, Output.NONE.runsOf(line), now);
        job.await(true);
        byTask.put(task, job);
        if (!log.isEmpty()) {
            byLog.put(log, job);
        }
        return Optional.of(job);
    }

    void heard(String task, Output output, boolean over, Supplier<Instant> now) {
        Job job = byTask.get(task);
        if (job != null) {
            job.learn(output, now.get());
            job.await(job.isAwaited() && !over);
        }
        if (over) {
            running.remove(task);
        }
    }

    /** A task whose end was not recorded by the next prompt may never have one. */
    void turnStarts() {
        running.stream().map(byTask::get).filter(Objects::nonNull).forEach(job -> job.await(false));
    }

    boolean isLog(String path) {
        return byLog.containsKey(path);
    }

    boolean anyRunning() {
        return !running.isEmpty();
    }

    boolean testsRunning() {
        return running.stream().map(byTask::get).anyMatch(job -> job != null && job.namesTests());
    }

    int count() {
        return count;
    }

    private Job add(CommandLine line, Output output, List<CommandRun> runs, Supplier<Instant> now) {
        Job job = new Job(line, output, runs, now.get());
        line.logs().forEach(log -> byLog.put(log, job));
        count++;
        return job;
    }
}
