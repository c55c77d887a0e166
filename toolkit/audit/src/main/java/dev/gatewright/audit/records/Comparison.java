package dev.gatewright.audit.records;

import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A recorded verdict beside the one that its facts get now. */
record Comparison(Node was, Node now) {
    /** A finding apart from its wording: an edit that only rewords one is behind no flip. */
    static final Function<Node, Object> SUBSTANCE =
            finding -> Stream.of("gate", "code", "effect", "subject", "evidence")
                    .map(key -> finding.get(key).plain())
                    .toList();

    /**
     * All but {@code engine}, since another may give the same verdict, and {@code facts}: those were checked as they
     * stand in the record, and a later engine may write them with more fields.
     */
    private static final List<String> PROVED_KEYS =
            List.of("format", "decision", "subject", "rules", "settings", "gates", "findings");

    boolean flipped() {
        return !was.get("decision").text().equals(now.get("decision").text());
    }

    /** The keys of the verdict whose values differ. */
    List<String> differingKeys() {
        return PROVED_KEYS.stream()
                .filter(key ->
                        !Objects.equals(was.get(key).plain(), now.get(key).plain()))
                .toList();
    }

    List<Node> lost(Function<Node, ?> identity) {
        return onlyIn(was, now, identity);
    }

    List<Node> gained(Function<Node, ?> identity) {
        return onlyIn(now, was, identity);
    }

    private static List<Node> onlyIn(Node verdict, Node other, Function<Node, ?> identity) {
        Map<@Nullable Object, Integer> unmatched = new HashMap<>();
        other.get("findings").items().forEach(finding -> unmatched.merge(identity.apply(finding), 1, Integer::sum));
        List<Node> only = new ArrayList<>();
        for (Node finding : verdict.get("findings").items()) {
            if (unmatched.merge(identity.apply(finding), -1, Integer::sum) < 0) {
                only.add(finding);
            }
        }
        return only;
    }
}
