package dev.gatewright.internal.drools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Drools' generator takes a call for one of its own if the name is any part of {@code alphaIndexedBy}, as a field
 * {@code n} or {@code x} is, and then crashes. Such calls pass through it under another name.
 */
final class MisreadCalls {
    private static final Pattern CALL = Pattern.compile("\\.\\s*(\\w+)(?=\\(\\))");
    private static final String NAMES_OF_DROOLS = "alphaIndexedBy betaIndexedBy bind";
    private static final String DISGUISE = "$misread";

    private MisreadCalls() {}

    static void disguiseIn(RuleDescr rule) {
        rule.setConsequence(CALL.matcher(String.valueOf(rule.getConsequence()))
                .replaceAll(call -> NAMES_OF_DROOLS.contains(call.group(1)) ? "$0\\" + DISGUISE : "$0"));
    }

    static byte[] restoredIn(byte[] java) {
        return new String(java, UTF_8).replace(DISGUISE, "").getBytes(UTF_8);
    }
}
