package dev.gatewright.server;

import dev.gatewright.Gates;
import dev.gatewright.Reload;
import dev.gatewright.errors.Problem;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Caller;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says which rules are in force and how the last reload went. A refused edit leaves the server healthy. */
final class Health {

    private final Metrics metrics;
    private final Caller caller;
    private volatile @Nullable LastReload lastReload;

    record LastReload(String outcome, Instant at, List<Problem> problems) {}

    Health(Metrics metrics, Caller caller) {

        this.metrics = metrics;
        this.caller = caller;
    }

    void reloaded(Reload reload) {
        metrics.reloaded(reload);
        reload.problems().forEach(problem -> caller.warn(problem.toString()));
        caller.note(
                switch (reload.outcome()) {
                    case SWAPPED -> "reloaded; serving the rules " + reload.digest();
                    case UNCHANGED -> "the files hold the rules in force, " + reload.digest();
                    case REFUSED -> "the edit is refused; still serving the rules " + reload.digest();
                });
        lastReload = new LastReload(Metrics.label(reload.outcome()), Instant.now(), reload.problems());
    }

    /** A balancer's probe has no token. It learns only that the server is up, since a problem can quote the rules. */
    Reply report(Call call, Gates gates) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("status", "ok");
        if (call.trusted()) {

            json.put("engine", Gates.version());
            json.put("rules", gates.digest());
            json.put("reload", lastReload);
        }
        return Reply.json(JsonText.line(json));
    }
}
