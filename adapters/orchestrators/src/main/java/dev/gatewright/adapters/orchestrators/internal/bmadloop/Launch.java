package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Ending;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.PaneLog;
import dev.gatewright.facts.SessionEnd;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One session, as the journal tells it.
 *
 * @param rescued whether it was killed, and then counted as completed for a file that was found
 * @param advisory whether its story went on, or started again, without its result
 */
record Launch(Node start, @Nullable Node end, boolean rescued, boolean advisory) {
    /** In 2262, when nanoseconds no longer fit a long. */
    private static final BigDecimal LAST_SECOND = BigDecimal.valueOf(Long.MAX_VALUE, 9);

    Launch endedBy(Node row) {
        return new Launch(start, row, rescued, advisory);
    }

    Launch asRescued() {
        return new Launch(start, end, true, advisory);
    }

    Launch asAdvisory() {
        return new Launch(start, end, rescued, true);
    }

    String id() {
        return Records.name(start.get("task_id"));
    }

    String story() {
        return text("story_key");
    }

    String role() {
        return Records.word(start.get("role"));
    }

    String prompt() {
        return text("prompt");
    }

    /** The agent's program, such as {@code copilot}. */
    String adapter() {
        return text("adapter");
    }

    Instant at() {
        return time(start);
    }

    Optional<Instant> endedAt() {
        return Optional.ofNullable(end).map(Launch::time);
    }

    /** Whether bmad-loop found some result for it. */
    boolean isCompleted() {
        return end != null && Records.word(end.get("status")).equals("completed");
    }

    /** The dev skill, which reviews too, answers in a spec. Other roles write {@code result.json}. */
    boolean answersInASpec() {
        return role().equals("dev") || role().equals("review");
    }

    boolean wasRunningAt(Instant time) {
        return !time.isBefore(at()) && endedAt().filter(time::isAfter).isEmpty();
    }

    Optional<Fact> paneLog(Folder run) {
        if (!hasPane()) {
            return Optional.empty();
        }
        PaneLog.Builder log = PaneLog.builder().session(id());
        if (end != null
                && end.has("log_pos")
                && end.get("log_task").optionalText().orElse(id()).equals(id())) {
            return Optional.of(
                    log.bytes(end.get("log_pos").whole()).source(end.place()).build());
        }
        return run.folder("logs")
                .file(id() + ".log")
                .map(file -> log.bytes(size(file)).source(file.name()).build());
    }

    /** bmad-loop also says {@code completed} of a pane that died beside a result, and only a Stop tells them apart. */
    Optional<Fact> ending(boolean hasStop) {
        if (end == null) {
            return Optional.empty();
        }
        Ending outcome = switch (Records.word(end.get("status"))) {
            case "completed" -> rescued ? Ending.KILLED : hasStop || !hasPane() ? Ending.STOPPED : Ending.CRASHED;
            case "stalled", "timeout", "over-budget" -> Ending.KILLED;
            case "crashed" -> Ending.CRASHED;
            default -> Ending.INTERRUPTED;
        };
        return Optional.of(SessionEnd.builder()
                .session(id())
                .outcome(end.get("env_fault").flagOr(false) ? Ending.INTERRUPTED : outcome)
                .at(time(end))
                .source(end.place())
                .build());
    }

    private boolean hasPane() {
        return !adapter().startsWith("opencode");
    }

    private String text(String key) {
        return start.get(key).optionalText().orElse("");
    }

    private static Instant time(Node row) {
        BigDecimal seconds = row.get("ts").number();
        if (seconds.compareTo(BigDecimal.ONE) < 0 || seconds.compareTo(LAST_SECOND) > 0) {
            throw row.error("`ts` is out of range", "give it in seconds since 1970");
        }
        return Instant.EPOCH.plusNanos(seconds.movePointRight(9).longValue());
    }

    private static long size(Input log) {
        try (InputStream bytes = log.bytes()) {
            return bytes.transferTo(OutputStream.nullOutputStream());
        } catch (IOException failure) {
            throw InputException.unreadable(log.name(), failure);
        }
    }
}
