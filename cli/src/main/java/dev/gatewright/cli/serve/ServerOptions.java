package dev.gatewright.cli.serve;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Spelling;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the server listens, for whom, and how much it takes. */
final class ServerOptions {
    private static final int HIGHEST_PORT = 65_535;
    private static final int MAX_REQUESTS = 10_000;
    private static final int SHORTEST_TOKEN = 16;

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
            description = "Holds the token that callers must send. Default: the variable " + Access.VARIABLE + ".")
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
    int mostBytes = 32 << 20;

    @Option(
            names = "--max-requests",
            paramLabel = "N",
            description = "The most checks under way at once. Default: ${DEFAULT-VALUE}.")
    int mostRequests = 256;

    void checkRanges() {
        checkRange("--port", port, 0, HIGHEST_PORT);
        checkRange("--max-body", mostBytes, 1, Limits.INPUT_BYTES.max());
        checkRange("--max-requests", mostRequests, 1, MAX_REQUESTS);
    }

    /** Refuses an address that others can reach, unless there is a token. */
    Access access(Terminal terminal) {
        Optional<String> token = tokenFile == null
                ? terminal.variable(Access.VARIABLE).map(text -> token(text, Access.VARIABLE))
                : Optional.of(token(Input.of(tokenFile).text(), tokenFile.toString()));
        InetAddress address = address();
        if (token.isEmpty() && !address.isLoopbackAddress()) {
            throw new InputException(
                    "--host", Spelling.quote(host) + " is not loopback, so it needs a token", Access.HOW_TO_SET);
        }
        List<String> known = new ArrayList<>(names);
        known.add(host);
        return new Access(address, known, token);
    }

    private InetAddress address() {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException unknown) {
            String fix = "give one of this machine's, with no port";
            throw new InputException(new Problem("--host", Spelling.quote(host) + " is no address", fix), unknown);
        }
    }

    private static String token(String text, String place) {
        String token = text.strip();
        if (token.length() < SHORTEST_TOKEN || !token.chars().allMatch(letter -> letter > ' ' && letter <= '~')) {
            throw new InputException(
                    place,
                    "a token is one word of at least " + SHORTEST_TOKEN + " ASCII characters",
                    "make one with `openssl rand -hex 32`");
        }
        return token;
    }

    private static void checkRange(String option, int value, long least, long most) {
        if (value < least || value > most) {
            throw new InputException(option, value + " is out of range", "give a number from " + least + " to " + most);
        }
    }
}
