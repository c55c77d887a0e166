package dev.gatewright.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.text.Spelling;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Who may call. Loopback alone is not enough: any page in a browser on this machine can send requests to it. */
final class Access {

    static final String HOW_TO_SET = "start the server with --token-file FILE, or with GATEWRIGHT_TOKEN set";

    private static final String BEARER = "Bearer ";

    private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Optional<byte[]> token;

    /** When a route asks for the token. */
    enum Need {
        NEVER,
        IF_SET,
        /** For a route that reads local files, which is shut while the server has no token. */
        ALWAYS
    }

    Access(List<String> names, Optional<String> token) {

        this.names.addAll(List.of("localhost", "127.0.0.1", "[::1]"));
        this.names.addAll(names);
        this.token = token.map(text -> text.getBytes(UTF_8));
    }

    /** A foreign name is how a web page reaches loopback through its own DNS record. */
    void checkHost(String name, Supplier<String> reachedAt) {
        if (!names.contains(name) && !name.equalsIgnoreCase(reachedAt.get())) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN_403,
                    "Host",
                    Spelling.quote(name) + " is not a name of this server",
                    "if it should be, start the server with --allow-host");
        }
    }

    static void checkOrigin(@Nullable String origin, @Nullable String host) {
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN_403,
                    "Origin",
                    "pages of " + Spelling.quote(origin) + " may not call this server",
                    "call it from a program, not from a browser");
        }
    }

    void checkToken(Need need, @Nullable String authorization) {
        if (need == Need.ALWAYS && token.isEmpty()) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN_403, "", "this route reads local files, so it needs a token", HOW_TO_SET);
        }
        if (need != Need.NEVER && !trusts(authorization)) {
            throw new Refusal(
                    HttpStatus.UNAUTHORIZED_401,
                    "Authorization",
                    "the token is missing or wrong",
                    "send the header `Authorization: Bearer TOKEN`");
        }
    }

    /** Whether the header holds the token, or there is none to hold. */
    boolean trusts(@Nullable String authorization) {
        if (token.isEmpty()) {
            return true;
        }
        if (authorization == null || !authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return false;
        }
        // The time that this takes depends only on the length of its first argument, which the caller knows.
        return MessageDigest.isEqual(
                authorization.substring(BEARER.length()).strip().getBytes(UTF_8), token.get());
    }
}
