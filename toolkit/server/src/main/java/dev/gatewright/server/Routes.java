package dev.gatewright.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Gates;
import dev.gatewright.audit.listing.ListingFormat;
import dev.gatewright.hooks.AgentHook;
import dev.gatewright.hooks.Host;
import dev.gatewright.server.Access.Need;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that the server answers. A test holds {@code openapi.yaml} against it. */
final class Routes {
    private final Map<String, Route> byPath = new LinkedHashMap<>();

    record Route(String method, String path, Need token, Function<Call, Reply> answer) {
        /** Whether it counts against {@code --max-requests}. Health and metrics must answer under overload. */
        boolean judges() {
            return method.equals("POST");
        }

        boolean takes(String asked) {
            return asked.equals(method) || (asked.equals("HEAD") && method.equals("GET"));
        }
    }

    Routes(Gates gates, Checks checks, AgentHook hook, Health health, Metrics metrics) {
        add("POST", "/v1/check", Need.IF_SET, checks::check);
        add("POST", "/v1/facts", Need.IF_SET, checks::facts);
        for (Host host : Host.values()) {
            add("POST", "/v1/hooks/" + host.id(), Need.ALWAYS, call -> answer(hook, host, call));
        }
        add("GET", "/v1/rules", Need.IF_SET, call -> Reply.ok(Reply.JSON, ListingFormat.JSON.render(gates.listing())));
        add(
                "GET",
                "/",
                Need.IF_SET,
                call -> Reply.ok("text/html; charset=utf-8", ListingFormat.HTML.render(gates.listing())));
        add("GET", "/health", Need.NEVER, call -> health.report(call, gates));
        add("GET", "/metrics", Need.IF_SET, call -> metrics.scrape());
        add("GET", "/openapi.yaml", Need.IF_SET, call -> Reply.ok("application/yaml", description()));
    }

    @Nullable
    Route at(String path) {
        return byPath.get(path);
    }

    List<String> paths() {
        return List.copyOf(byPath.keySet());
    }

    private static Reply answer(AgentHook hook, Host host, Call call) {
        call.query(List.of());
        return Reply.json(hook.answer(host, call.body()));
    }

    private static String description() {
        try (InputStream yaml = Objects.requireNonNull(Routes.class.getResourceAsStream("openapi.yaml"))) {
            return new String(yaml.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void add(String method, String path, Need token, Function<Call, Reply> answer) {
        byPath.put(path, new Route(method, path, token, answer));
    }
}
