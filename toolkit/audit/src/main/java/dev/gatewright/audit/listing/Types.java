package dev.gatewright.audit.listing;

import dev.gatewright.ListedGate;
import java.util.List;

/** The types that rules match. A conclusion's name starts with its gate's id and a dot, and a fact type's does not. */
final class Types {
    private Types() {}

    /** The gate that declares a conclusion type; empty for a fact type. */
    static String gateOf(String type) {
        return type.substring(0, Math.max(0, type.indexOf('.')));
    }

    /** Facts, and the conclusions that only other gates make, that a gate's rules match. */
    static List<String> sourcesOf(ListedGate gate) {
        return gate.rules().stream()
                .flatMap(rule -> rule.matches().stream())
                .filter(type -> !gateOf(type).equals(gate.id())
                        || gate.rules().stream()
                                .noneMatch(rule -> rule.concludes().contains(type)))
                .distinct()
                .sorted()
                .toList();
    }

    /** A type as a gate's rules write it. */
    static String shortName(ListedGate gate, String type) {
        return gateOf(type).equals(gate.id()) ? type.substring(gate.id().length() + 1) : type;
    }
}
