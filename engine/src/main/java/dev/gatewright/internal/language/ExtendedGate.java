package dev.gatewright.internal.language;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.Extension;
import dev.gatewright.internal.pack.ExtensionSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;

/**
 * A gate with its extensions applied. A rule that is dropped or replaced is blanked, so every other keeps its line, and
 * one with {@code @replaces} or {@code @before} joins the chain of the rule that it names.
 */
final class ExtendedGate {
    private final String gate;
    private final Chains chains = new Chains();
    private final Map<String, WrittenRule> inherited = new LinkedHashMap<>();
    /** Each rule that is dropped or replaced, with the place that says so. */
    private final Map<WrittenRule, String> removed = new LinkedHashMap<>();

    private final List<ExtensionSpec> specs = new ArrayList<>();
    private final List<PackFile> lowered;

    ExtendedGate(List<PackFile> ruleFiles, List<Extension> extensions) {
        gate = extensions.get(0).gate();
        ruleFiles.stream()
                .filter(file -> extensions.stream().noneMatch(extension -> extension.holds(file)))
                .forEach(file -> chains.read(file, rule -> false));
        chains.rules().forEach(rule -> inherited.put(rule.name(), rule));
        Problems problems = new Problems();
        extensions.forEach(extension -> apply(extension, ruleFiles, problems));
        problems.refuseIfAny();
        removed.keySet().forEach(chains::remove);
        chains.rules().forEach(this::refuseNamesake);
        lowered = chains.lower(ruleFiles);
    }

    /** One of its files, with each rule standing alone. */
    PackFile lowered(String path) {
        return lowered.stream()
                .filter(file -> file.path().equals(path))
                .findFirst()
                .orElseThrow();
    }

    List<ExtensionSpec> specs() {
        return specs;
    }

    private void apply(Extension extension, List<PackFile> ruleFiles, Problems problems) {
        Map<String, String> replaces = new LinkedHashMap<>();
        for (Node drop : extension.drops()) {
            problems.attempt(() -> remove(drop.text(), drop.place()));
        }
        for (PackFile file : ruleFiles) {
            if (extension.holds(file)) {
                problems.attempt(() -> chains.read(file, rule -> place(rule, replaces)));
            }
        }
        problems.attempt(() -> specs.add(new ExtensionSpec(
                extension.name(),
                extension.yaml().get("summary").optionalText().orElse("").strip(),
                replaces,
                extension.drops().stream().map(Node::text).toList())));
    }

    /** False for a rule that names no other. */
    private boolean place(WrittenRule rule, Map<String, String> replaces) {
        List<MatchResult> written = rule.annotations("(?:replaces|before)");
        if (written.isEmpty()) {
            return false;
        }
        if (written.size() > 1) {
            throw rule.error(
                    "a rule has one place, so one `@replaces` or `@before`",
                    "list other rules under `drop` in gate.yaml");
        }
        MatchResult annotation = written.get(0);
        String kind = annotation.group().startsWith("@replaces") ? "@replaces" : "@before";
        String name = rule.file().textOf(kind, annotation, 1);
        String place = rule.file().file().place(rule.file().lineOf(annotation.start()));
        chains.putBefore(find(name, place), rule);
        chains.blank(rule, Span.of(annotation, 0));
        if (kind.equals("@replaces")) {
            remove(name, place);
            replaces.put(rule.name(), name);
        }
        return true;
    }

    private void remove(String name, String place) {
        String earlier = removed.putIfAbsent(find(name, place), place);
        if (earlier != null) {
            throw new RulesException(
                    place, "\"" + name + "\" is already dropped or replaced, at " + earlier, "keep one of the two");
        }
    }

    /** To go on without it would leave in force a rule that the project believes it has changed. */
    private WrittenRule find(String name, String place) {
        WrittenRule rule = inherited.get(name);
        if (rule == null) {
            throw new RulesException(
                    place,
                    "the gate `" + gate + "` has no rule \"" + name + "\"",
                    Wording.nearest(name, inherited.keySet())
                            .map(near -> "it may have been renamed: did you mean \"" + near + "\"?")
                            .orElse("it may have been renamed: `gatewright rules list --gate " + gate
                                    + "` shows the names"));
        }
        return rule;
    }

    private void refuseNamesake(WrittenRule rule) {
        WrittenRule other = inherited.get(rule.name());
        if (other != null && !other.equals(rule) && !removed.containsKey(other)) {
            throw rule.error(
                    "the gate already has a rule of this name (" + other.place() + ")",
                    "add @replaces(\"" + rule.name() + "\") to take its place, or rename this one");
        }
    }
}
