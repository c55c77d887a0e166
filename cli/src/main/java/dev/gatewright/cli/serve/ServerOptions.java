package dev.gatewright.cli.serve;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.input.Input;
import dev.gatewright.server.GateServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the server listens, for whom, and how much it takes. */
final class ServerOptions {
    private static final String TOKEN_VARIABLE = "GATEWRIGHT_TOKEN";

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen. Any but loopback needs a token. Default: ${DEFAULT-VALUE}.")
    String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "0 takes a free one. Default: ${DEFAULT-VALUE}.")
    int port = 7411;

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "Holds the token that callers must send. Default: the variable " + TOKEN_VARIABLE + ".")
    @Nullable
    Path tokenFile;

    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            split = ",",
            description = "Another name by which callers reach the server, such as a balancer's.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--max-body",
            paramLabel = "BYTES",
            description = "The largest body, also after decompression. Default: ${DEFAULT-VALUE}.")
    int maxBytes = 32 << 20;

    @Option(
            names = "--max-requests",
            paramLabel = "N",
            description = "The most checks under way at once. Default: ${DEFAULT-VALUE}.")
    int maxRequests = 256;

    GateServer.Builder server(Terminal terminal) {
        GateServer.Builder server = GateServer.builder(terminal)
                .host(host)
                .port(port)
                .maxBody(maxBytes)
                .maxRequests(maxRequests);
        names.forEach(server::allowHost);
        if (tokenFile != null) {
            return server.token(Input.of(tokenFile));
        }
        terminal.variable(TOKEN_VARIABLE).ifPresent(token -> server.token(Input.of(TOKEN_VARIABLE, token)));
        return server;
    }
}
