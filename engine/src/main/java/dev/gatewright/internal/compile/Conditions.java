package dev.gatewright.internal.compile;

import dev.gatewright.internal.language.Latest;
import dev.gatewright.internal.run.ChainMark;
import dev.gatewright.text.Spelling;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** The types and settings that a rule's conditions match. Refuses a condition that could never hold unnoticed. */
final class Conditions {
    private static final Pattern SETTING_NAME = Pattern.compile("name\\s*==\\s*\"([^\"]*)\"");

    private static final Pattern EARLIER_STEPS = Pattern.compile("chain == \"([^\"]*)\", step < (\\d+)");

    private final ParsedPack pack;
    private final Names names;
    private final RuleFile file;
    private final int ruleLine;
    private final Set<String> types = new LinkedHashSet<>();
    private final Set<String> needs;
    private final Map<String, String> counts = new LinkedHashMap<>();
    private final Set<String> settings = new LinkedHashSet<>();

    Conditions(ParsedPack pack, RuleFile file, RuleDescr rule) {
        this.pack = pack;
        this.names = new Names(pack);
        this.file = file;
        this.ruleLine = rule.getLine();
        visit(rule.getLhs(), false);
        needs = needsOf(rule.getLhs());
        if (file.currentFormat()) {
            new AmbiguousNames(file, rule).refuse();
            new MisjudgedShapes(file, rule).refuse();
            new MisreadValues(file, rule).refuse();
        }
    }

    /** Facts by their Java name, and conclusions as {@code gate.Name}. */
    List<String> types() {
        return List.copyOf(types);
    }

    /** Those of {@link #types()} that every match holds. */
    List<String> needs() {
        return List.copyOf(needs);
    }

    List<String> settings() {
        return List.copyOf(settings);
    }

    boolean followsAnother() {
        return counts.keySet().stream().anyMatch(Flow::isStep);
    }

    Flow flow(Set<String> inserts) {
        Set<String> matches = new HashSet<>(types);
        matches.addAll(counts.keySet());
        return new Flow(matches, counts, inserts);
    }

    /** {@code counted} says that one more match could make the condition false, or change its values. */
    private void visit(BaseDescr condition, boolean counted) {
        if (condition instanceof AccumulateDescr accumulate) {
            if (!accumulate.isExternalFunction()) {
                throw file.error(accumulate, "an inline accumulate hides what it reads", "use an accumulate function");
            }
            visit(accumulate.getInput(), true);
        } else if (condition instanceof CollectDescr collect) {
            visit(collect.getInputPattern(), true);
        } else if (condition instanceof PatternDescr pattern) {
            visitPattern(pattern, counted);
        } else if (condition instanceof ConditionalElementDescr group) {
            boolean negated = group instanceof NotDescr || group instanceof ForallDescr;
            group.getDescrs().forEach(inner -> visit(inner, counted || negated));
        }
    }

    private void visitPattern(PatternDescr pattern, boolean counted) {
        if (pattern.getSource() instanceof EntryPointDescr
                || !pattern.getBehaviors().isEmpty()) {
            throw file.error(pattern, "facts come through no entry point or window", "remove it; order them by `seq`");
        }
        String written = pattern.getObjectType();
        String name = Names.simple(written);
        if (pattern.getSource() != null) {
            visit(pattern.getSource(), counted);
        } else if (written.equals(ChainMark.class.getName())) {
            noteSteps(pattern);
        } else if (name.equals("Setting")) {
            settings.add(settingOf(pattern));
        } else if (file.currentFormat() && (name.equals("Object") || name.equals("Serializable"))) {
            throw file.error(
                    pattern, "`" + name + "` matches every conclusion, so no order can serve it", "name a type");
        } else {
            String type = names.conclusion(file.gate(), written).orElse(name);
            if (!type.equals(name)) {
                requireSeqForLatest(pattern, type);
            }
            types.add(type);
            if (counted) {
                counts.putIfAbsent(type, file.file().place(pattern.getLine()));
            }
        }
    }

    /** A {@code groupby} over nothing has no group, where an {@code accumulate} or a {@code collect} has a value. */
    private Set<String> needsOf(BaseDescr condition) {
        Set<String> needed = new LinkedHashSet<>();
        if (condition instanceof GroupByDescr groups) {
            needed.addAll(needsOf(groups.getInput()));
        } else if (condition instanceof PatternDescr pattern && pattern.getSource() != null) {
            needed.addAll(needsOf(pattern.getSource()));
        } else if (condition instanceof PatternDescr pattern) {
            String written = pattern.getObjectType();
            needed.add(names.conclusion(file.gate(), written).orElse(Names.simple(written)));
            needed.retainAll(types);
        } else if (condition instanceof AndDescr || condition instanceof ExistsDescr) {
            ((ConditionalElementDescr) condition).getDescrs().forEach(inner -> needed.addAll(needsOf(inner)));
        } else if (condition instanceof OrDescr choices) {
            needed.addAll(types);
            choices.getDescrs().forEach(choice -> needed.retainAll(needsOf(choice)));
        }
        return needed;
    }

    private void requireSeqForLatest(PatternDescr pattern, String conclusion) {
        String name = Names.simple(conclusion);
        GateInterface owner =
                Objects.requireNonNull(pack.interfaces().get(conclusion.substring(0, conclusion.indexOf('.'))));
        if (pattern.getDescrs().stream().anyMatch(constraint -> Latest.gathers(constraint.getText()))
                && owner.types().getOrDefault(name, List.of()).stream().noneMatch(field -> field.startsWith("seq:"))) {
            throw file.error(
                    pattern,
                    "`" + name + "` has no `seq`, so none is the latest or earliest",
                    "give it a field `seq : long`");
        }
    }

    private String settingOf(PatternDescr pattern) {
        Matcher named = pattern.getDescrs().stream()
                .map(constraint -> SETTING_NAME.matcher(constraint.getText().strip()))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(() -> file.error(
                        pattern, "this `Setting` is not named", "write Setting(name == \"gate.setting\", ...)"));
        List<String> known = pack.settings();
        String name = named.group(1);
        if (!known.contains(name)) {
            throw file.error(pattern, "there is no setting " + Spelling.quote(name), Spelling.suggest(name, known));
        }
        return name;
    }

    private void noteSteps(PatternDescr pattern) {
        Matcher earlier = EARLIER_STEPS.matcher(
                pattern.getDescrs().stream().map(BaseDescr::getText).collect(Collectors.joining(", ")));
        if (earlier.lookingAt()) {
            for (int step = 0; step < Integer.parseInt(earlier.group(2)); step++) {
                counts.put(Flow.step(earlier.group(1), step), file.file().place(ruleLine));
            }
        }
    }
}
