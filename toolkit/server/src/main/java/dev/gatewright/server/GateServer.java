package dev.gatewright.server;

import dev.gatewright.Gates;
import dev.gatewright.audit.records.Recorder;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.hooks.AgentHook;
import dev.gatewright.input.Input;
import dev.gatewright.project.Caller;
import dev.gatewright.project.Project;
import dev.gatewright.project.ProjectFinder;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Spelling;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A running server, with the routes of {@code gatewright serve}. It reloads the gates when their files are edited.
 *
 * <pre>{@code
 * try (GateServer server = GateServer.builder(caller).port(0).start(project.gates(), project.stopGates())) {
 *     URI check = server.url().resolve("/v1/check");
 * }
 * }</pre>
 */
public final class GateServer implements AutoCloseable {
    private final WebServer web;
    private final Gates gates;
    private final URI url;

    private GateServer(WebServer web, Gates gates) {
        this.web = web;
        this.gates = gates;
        try {
            this.url = URI.create(web.start());
        } catch (RuntimeException unstarted) {
            close();
            throw unstarted;
        }
    }

    /** The caller hears of reloads and of the server's own faults. */
    public static Builder builder(Caller caller) {
        return new Builder(caller);
    }

    /** Where it listens, with no path. */
    public URI url() {
        return url;
    }

    /** The digest of the rules and settings in force. */
    public String digest() {
        return gates.digest();
    }

    /** Waits until it is closed, or the process is told to end. */
    public void join() throws InterruptedException {
        web.join();
    }

    /** Finishes the requests under way, and stops. */
    @Override
    public void close() {
        try {
            web.close();
        } finally {
            gates.close();
        }
    }

    /** The options of {@code gatewright serve}, by whose names errors call them. Not thread-safe. */
    public static final class Builder {
        private static final int HIGHEST_PORT = 65_535;
        private static final int MAX_REQUESTS = 10_000;
        private static final int SHORTEST_TOKEN = 16;

        private final Caller caller;
        private final List<String> names = new ArrayList<>();
        private ProjectFinder projects;
        private String host = "127.0.0.1";
        private int port = 7411;
        private int maxBytes = 32 << 20;
        private int maxRequests = 256;
        private @Nullable String token;
        private @Nullable Recorder recorder;

        private Builder(Caller caller) {
            this.caller = caller;
            this.projects = Project.finder(caller);
        }

        /** Where to listen; {@code 127.0.0.1} unless set. Any address but loopback needs a token. */
        public Builder host(String address) {
            host = address;
            return this;
        }

        /** 7411 unless set; 0 takes a free one. */
        public Builder port(int number) {
            port = inRange("--port", number, 0, HIGHEST_PORT);
            return this;
        }

        /** What callers must send as a bearer token: one word of at least 16 ASCII characters. */
        public Builder token(Input text) {
            String word = text.text().strip();
            if (word.length() < SHORTEST_TOKEN || !word.chars().allMatch(letter -> letter > ' ' && letter <= '~')) {
                throw new InputException(
                        text.name(),
                        "a token is one word of at least " + SHORTEST_TOKEN + " ASCII characters",
                        "make one with `openssl rand -hex 32`");
            }
            token = word;
            return this;
        }

        /** Another name by which callers reach the server, such as a balancer's. */
        public Builder allowHost(String name) {
            names.add(name);
            return this;
        }

        /** The largest body, also after decompression; 32 MiB unless set. */
        public Builder maxBody(int bytes) {
            maxBytes = inRange("--max-body", bytes, 1, Limits.INPUT_BYTES.max());
            return this;
        }

        /** The most checks under way at once; 256 unless set. */
        public Builder maxRequests(int count) {
            maxRequests = inRange("--max-requests", count, 1, MAX_REQUESTS);
            return this;
        }

        /** Keeps each decision before it is given. */
        public Builder record(Recorder decisions) {
            recorder = decisions;
            return this;
        }

        /**
         * Finds the server's own project, for evidence in a body, and the one that a hook's payload names. Only what describes the work (its commands, outputs and ignored
         * files) comes from there. The rules and settings are the server's, so no caller chooses code to run.
         */
        public Builder projects(ProjectFinder finder) {
            projects = finder;
            return this;
        }

        /**
         * Loads the rules, and starts to listen.
         *
         * @param gates the server watches them, in place of any other listener
         * @param stopGates those that answer a hook's stop, as {@link Project#stopGates()} gives them
         * @throws GatewrightException if the rules are refused, or it cannot listen there
         */
        public GateServer start(Gates.Builder gates, Gates.Builder stopGates) {
            InetAddress address = address();
            Access access =
                    new Access(Stream.concat(names.stream(), Stream.of(host)).toList(), Optional.ofNullable(token));
            Project project = projects.find();
            Gates stopPack = stopGates.build();
            Metrics metrics = new Metrics();
            Health health = new Health(metrics, caller);
            Gates live = gates.watch(health::reloaded).build();
            metrics.describe(live);
            AgentHook hook = new AgentHook(caller, projects, any -> live, any -> stopPack);
            Routes routes = new Routes(live, new Checks(live, project, recorder, metrics), hook, health, metrics);
            Capacity capacity = new Capacity(maxBytes, maxRequests);
            Dispatcher dispatcher = new Dispatcher(capacity, access, routes, metrics, caller);
            return new GateServer(new WebServer(address, port, capacity, dispatcher), live);
        }

        /** Refuses one that others can reach, unless there is a token. */
        private InetAddress address() {
            InetAddress address;
            try {
                address = InetAddress.getByName(host);
            } catch (UnknownHostException unknown) {
                String fix = "give one of this machine's, with no port";
                throw new InputException(new Problem("--host", Spelling.quote(host) + " is no address", fix), unknown);
            }
            if (token == null && !address.isLoopbackAddress()) {
                throw new InputException(
                        "--host", Spelling.quote(host) + " is not loopback, so it needs a token", Access.HOW_TO_SET);
            }
            return address;
        }

        private static int inRange(String option, int value, long min, long max) {
            if (value < min || value > max) {
                throw new InputException(
                        option, value + " is out of range", "give a number from " + min + " to " + max);
            }
            return value;
        }
    }
}
