package dev.gatewright.internal.compile;

import dev.gatewright.Effect;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;

/** Reads what each rule of one gate declares, and hands the rule to Drools under its compiled name. */
final class RuleReader {
    private static final List<String> KNOWN = List.of("owns", "finding", "effect", "remedy", "otherwise");
    private static final List<String> FINDING = List.of("finding", "effect", "remedy");

    private static final Pattern BLANK = Pattern.compile("(?<!\\$)\\{([a-z][\\w.]*)}");
    private static final Pattern KEY = Pattern.compile("\\.with\\s*\\(\\s*\"(\\w+)\"");

    private final ParsedPack pack;
    private final Set<String> names = new HashSet<>();
    private final List<Flow> flows = new ArrayList<>();

    RuleReader(ParsedPack pack) {
        this.pack = pack;
    }

    /** Of each rule that was read. */
    List<Flow> flows() {
        return flows;
    }

    /** Its index is its number in the gate. */
    RuleSpec read(RuleFile file, RuleDescr rule) {
        int index = flows.size();
        String gate = file.file().gate();
        if (rule.isQuery()) {
            throw file.error(rule, "a query's reads belong to no rule", "write a rule that inserts a conclusion");
        }
        if (rule.getParentName() != null) {
            throw file.error(rule, "a rule cannot extend another", "let the first insert a conclusion, and match that");
        }
        if (!names.add(rule.getName())) {
            throw file.error(rule, "the gate already has a rule named \"" + rule.getName() + "\"", "rename one");
        }
        if (rule.hasAnnotation("replaces") || rule.hasAnnotation("before")) {
            throw file.error(
                    rule,
                    "only a rule of an extension can have `@replaces` or `@before`",
                    "write `extends:` and the gate's id in gate.yaml");
        }
        if (rule.hasAnnotation("otherwise")) {
            throw file.error(
                    rule, "format 1 has no `@otherwise`", "write `format: 2` in gate.yaml; `rules upgrade` helps");
        }
        if (file.currentFormat() && !rule.getNamedConsequences().isEmpty()) {
            throw file.error(rule, "a rule has one `then`", "write a rule for each");
        }
        Annotations annotations =
                new Annotations(file, rule, file.currentFormat() ? KNOWN : KNOWN.subList(0, KNOWN.size() - 1));
        List<String> owns = annotations
                .text("owns")
                .map(fields -> List.of(fields.strip().split("\\s*,\\s*")))
                .orElse(List.of());
        Conditions conditions = new Conditions(pack, file, rule);
        Flow flow = conditions.flow(new Insertions(pack, file).of(rule));
        RuleSpec spec = new RuleSpec(
                index,
                gate,
                rule.getName(),
                file.file().path(),
                rule.getLine(),
                rule.getEndLine(),
                salienceOf(file, rule),
                conditions.followsAnother(),
                findingOf(annotations),
                owns,
                conditions.types(),
                conditions.needs(),
                conditions.settings(),
                List.of(),
                List.of());
        if (file.currentFormat()) {
            refuseUnfilledRemedy(annotations, rule, gate);
        }
        annotations.remove("owns", "finding", "effect", "remedy");
        rule.setName(RuleSpec.compiledName(index));
        flows.add(flow);
        return spec;
    }

    /** A blank that no code can fill would be shown as it is written. */
    private void refuseUnfilledRemedy(Annotations annotations, RuleDescr rule, String gate) {
        String java = rule.getConsequence()
                + pack.filesOf(gate).stream()
                        .flatMap(file -> file.descr().getFunctions().stream())
                        .map(FunctionDescr::getBody)
                        .collect(Collectors.joining());
        List<String> keys = Stream.concat(
                        Stream.of("subject"), KEY.matcher(java).results().map(key -> key.group(1)))
                .distinct()
                .toList();
        BLANK.matcher(annotations.text("remedy").orElse(""))
                .results()
                .map(blank -> blank.group(1))
                .filter(name -> !keys.contains(name) && !java.contains("\"" + name + "\""))
                .findFirst()
                .ifPresent(name -> {
                    throw annotations.error(
                            "remedy",
                            "nothing fills the `{" + name + "}` of the remedy",
                            Spelling.nearest(name, keys)
                                    .map(near -> "did you mean `{" + near + "}`?")
                                    .orElse("put it in the finding's data, with `record` or .with(\"" + name
                                            + "\", value)"));
                });
    }

    /** The only attribute allowed, in format 1: the others can silence a rule that the listing still shows. */
    private static int salienceOf(RuleFile file, RuleDescr rule) {
        int salience = 0;
        for (AttributeDescr attribute : rule.getAttributes().values()) {
            if (file.currentFormat()) {
                throw file.error(
                        attribute,
                        "a rule cannot have the attribute `" + attribute.getName() + "`",
                        "remove it; the engine derives the order, and @otherwise says \"the first that fits\"");
            }
            if (!attribute.getName().equals("salience")) {
                throw file.error(
                        attribute,
                        "a rule cannot have the attribute `" + attribute.getName() + "`",
                        "remove it; order rules with `salience`, and turn a gate off with its `mode`");
            }
            if (!attribute.getValue().strip().matches("-?\\d{1,9}")) {
                throw file.error(attribute, "the salience is computed", "give it a whole number");
            }
            salience = Integer.parseInt(attribute.getValue().strip());
        }
        return salience;
    }

    private static RuleSpec.@Nullable Gives findingOf(Annotations annotations) {
        List<String> given = FINDING.stream().filter(annotations::has).toList();
        if (given.isEmpty()) {
            return null;
        }
        for (String name : FINDING) {
            if (!given.contains(name)) {
                String problem = "the rule has `@" + given.get(0) + "` but no `@" + name + "`";
                throw annotations.error(given.get(0), problem, "give it @finding, @effect and @remedy together");
            }
        }
        String code = annotations.text("finding").orElseThrow();
        if (!code.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
            String problem = Spelling.quote(code) + " cannot be a finding's code";
            throw annotations.error("finding", problem, "write it in lower-case words with hyphens");
        }
        String effect = annotations.text("effect").orElseThrow();
        List<String> effects = Arrays.stream(Effect.values()).map(Effect::id).toList();
        if (!effects.contains(effect.toLowerCase(Locale.ROOT))) {
            String problem = "unknown effect " + Spelling.quote(effect);
            throw annotations.error("effect", problem, Spelling.suggest(effect, effects));
        }
        return new RuleSpec.Gives(
                code,
                Effect.valueOf(effect.toUpperCase(Locale.ROOT)),
                annotations.text("remedy").orElseThrow());
    }
}
