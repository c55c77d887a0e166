package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A history's command lines, with the logs and the background tasks that tell of them later. */
final class Jobs {
    private record Check(CommandLine line, CommandRun.Kind kind) {}

    private final Commands commands;
    private final Map<String, CommandRun.Kind> declared;
    private final Map<String, List<Check>> checksByWorkspace = new HashMap<>();
    private final Consumer<Event> events;
    /** An agent gives the same few test commands again and again. */
    private final Map<List<String>, CommandLine> testLines = new HashMap<>();

    private final Map<String, Job> byLog = new HashMap<>();
    private final Map<String, Job> byTask = new HashMap<>();
    private int checks;

    Jobs(Commands commands, Map<String, CommandRun.Kind> declared, Consumer<Event> events) {
        this.declared = declared;
        this.commands = commands;
        this.events = events;
    }

    CommandLine parse(String commandLine, Folder folder) {
        List<String> key = List.of(commandLine, folder.workspace(), folder.path());
        CommandLine line = testLines.get(key);
        if (line == null) {
            line = commands.parse(commandLine, folder);
            for (Check check : checksByWorkspace.computeIfAbsent(folder.workspace(), this::checksIn)) {
                line = line.recognising(check.line(), check.kind());
            }
            if (line.namesTests()) {
                testLines.put(key, line);
            }
        }
        return line;
    }

    private List<Check> checksIn(String workspace) {
        return declared.entrySet().stream()
                .map(check -> new Check(commands.parse(check.getKey(), Folder.top(workspace)), check.getValue()))
                .toList();
    }

    Job ran(CommandLine line, Output output, Instant startedAt, Instant now) {
        Job job = new Job(line, output, startedAt, now);
        if (job.first().runs().isEmpty()) {
            line.shownFiles().stream()
                    .map(byLog::get)
                    .filter(Objects::nonNull)
                    .forEach(logged -> events.accept(new Event.Learnt(logged, logged.learn(line, output.text(), now))));
        }
        return keep(job);
    }

    /** {@code log} is where the host keeps its output, or empty. */
    Job started(String task, CommandLine line, String log, Instant startedAt) {
        Job job = new Job(line, Output.NONE, startedAt, startedAt);
        job.running(true);
        byTask.put(task, job);
        if (!log.isEmpty() && line.mayRunChecks()) {
            byLog.put(log, job);
        }
        events.accept(new Event.TaskStarted(task, job));
        return keep(job);
    }

    void heard(String task, Output output, boolean over, Instant now) {
        Job job = byTask.get(task);
        if (job != null) {
            events.accept(new Event.Learnt(job, job.learn(output, now)));
            if (over) {
                job.running(false);
                events.accept(new Event.TaskEnded(task));
            }
        }
    }

    boolean isLog(String path) {
        return byLog.containsKey(path);
    }

    /** How many lines have run a check, or have a log that may yet show that they did. */
    int checks() {
        return checks;
    }

    private Job keep(Job job) {
        job.line().logs().forEach(log -> byLog.put(log, job));
        checks += job.first().runs().isEmpty() && job.line().logs().isEmpty() ? 0 : 1;
        return job;
    }
}
