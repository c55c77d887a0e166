package dev.gatewright.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Digests;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The digest of some facts as JSON Lines, as a decision record holds them. It is computed when first asked for. */
final class FactsDigest {
    private List<Fact> facts;
    private @Nullable String digest;

    FactsDigest(List<Fact> facts) {
        this.facts = facts;
    }

    synchronized String text() {
        if (digest == null) {
            MessageDigest hash = Digests.start();
            OutputStream hashed = new DigestOutputStream(OutputStream.nullOutputStream(), hash);
            Json.writeLines(facts, Fact::toMap, new OutputStreamWriter(hashed, UTF_8));
            digest = Digests.finish(hash);
            facts = List.of();
        }
        return digest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FactsDigest that && text().equals(that.text());
    }

    @Override
    public int hashCode() {
        return text().hashCode();
    }
}
