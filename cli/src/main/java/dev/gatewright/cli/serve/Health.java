package dev.gatewright.cli.serve;

import dev.gatewright.Reload;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.pack.Version;
import dev.gatewright.internal.reload.LivePack;
import dev.gatewright.internal.text.Json;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says which rules are in force and how the last reload went. A refused edit leaves the server healthy. */
final class Health {
    private final LivePack pack;
    private final Metrics metrics;
    private final Terminal terminal;
    private volatile @Nullable Map<String, Object> lastReload;

    Health(LivePack pack, Metrics metrics, Terminal terminal) {
        this.pack = pack;
        this.metrics = metrics;
        this.terminal = terminal;
    }

    void reloaded(Reload reload) {
        metrics.reloaded(reload);
        reload.problems().forEach(problem -> terminal.warn(problem.toString()));
        terminal.note(
                switch (reload.outcome()) {
                    case SWAPPED -> "reloaded; serving the rules " + reload.digest();
                    case UNCHANGED -> "the files hold the rules in force, " + reload.digest();
                    case REFUSED -> "the edit is refused; still serving the rules " + reload.digest();
                });
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("outcome", reload.outcome());
        json.put("at", Instant.now());
        json.put("problems", reload.problems().stream().map(Reply::toMap).toList());
        lastReload = json;
    }

    /** A balancer's probe has no token. It learns only that the server is up, since a problem can quote the rules. */
    Reply report(Call call) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("status", "ok");
        if (call.trusted()) {
            Map<String, Object> reload = lastReload;
            json.put("engine", Version.ENGINE);
            json.put("rules", pack.judge().digest());
            json.put("reload", reload);
        }
        return Reply.json(Json.write(json));
    }
}
