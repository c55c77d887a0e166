package dev.gatewright.adapters.commands.internal.output;

import dev.gatewright.adapters.commands.internal.runners.LinePattern;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The ids of the tests that one run names. A test whose file or package was cut off is counted, and has no id. */
final class TestNames {
    private static final String FILE = "{file}";

    private final String template;
    private final Set<String> passed = new LinkedHashSet<>();
    private final Set<String> failed = new LinkedHashSet<>();
    /** Names whose file is not known yet, each with whether it passed. */
    private final Map<String, Boolean> unsettled = new LinkedHashMap<>();

    private final Set<String> excluded = new HashSet<>();
    private String file = "";
    private String latest = "";

    TestNames(String template) {
        this.template = template;
    }

    void enter(String next) {
        file = next;
    }

    String file() {
        return file;
    }

    void add(LinePattern.Match match, boolean passes) {
        String name = match.group("name");
        if (excluded.contains(name)) {
            return;
        }
        if (template.contains(FILE) && fileOf(match).isEmpty()) {
            unsettled.merge(name, passes, Boolean::logicalAnd);
        } else {
            latest = id(name, fileOf(match));
            (passes ? passed : failed).add(latest);
        }
    }

    /** Takes back a name that is a group's. With none given, that is the latest. */
    void exclude(String name) {
        if (name.isEmpty()) {
            passed.remove(latest);
            failed.remove(latest);
        } else {
            excluded.add(name);
        }
    }

    /** Gives the names so far their file, which some runners print after them. Returns how many of them failed. */
    long settleIn(String part) {
        long failures = unsettledFailures();
        unsettled.forEach((name, passes) -> (passes ? passed : failed).add(id(name, part)));
        unsettled.clear();
        return failures;
    }

    boolean hasFailed(LinePattern.Match match) {
        return failed.contains(id(match.group("name"), fileOf(match)));
    }

    boolean hasUnsettledPasses() {
        return unsettled.containsValue(true);
    }

    long failures() {
        return failed.size() + unsettledFailures();
    }

    Set<String> passed() {
        return passed;
    }

    Set<String> failed() {
        return failed;
    }

    private long unsettledFailures() {
        return unsettled.values().stream().filter(passes -> !passes).count();
    }

    private String fileOf(LinePattern.Match match) {
        return match.group("file").isEmpty() ? file : match.group("file");
    }

    private String id(String name, String owner) {
        return template.replace(FILE, owner).replace("{name}", name);
    }
}
