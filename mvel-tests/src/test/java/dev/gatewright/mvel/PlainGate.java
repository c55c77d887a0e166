package dev.gatewright.mvel;

import static java.util.stream.Collectors.joining;

import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.language.PlainFile;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A built-in gate as stock Drools can take it: its rules as DRL with saliences, and its functions as a Java class. */
record PlainGate(String id, String drl, String functions) {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;");
    private static final Pattern FUNCTION = Pattern.compile("(?ms)^function ([^(]*?(\\w+)\\(.*?^})$");
    private static final Pattern RULE = Pattern.compile("(?ms)^rule \"([^\"]*)\".*?^(when.*?^end)$");
    private static final Pattern PATH = Pattern.compile("\\$\\w++(?:\\.\\w++(?!\\())+");
    private static final String HEAD = """
            package %s;
            import dev.gatewright.facts.*;
            import dev.gatewright.rules.*;
            import java.time.*;
            import java.util.*;
            """;
    private static final String RULES_HEAD = """
            import accumulate dev.gatewright.internal.run.PositionsFunction positions;
            global dev.gatewright.rules.Findings findings;
            """;

    static PlainGate of(String id, Lowering lowering, Manifest manifest) {
        List<PlainFile> files =
                lowering.ruleFilesOf(id).stream().map(lowering::plain).toList();
        String text = files.stream().map(file -> file.file().text()).collect(joining("\n"));
        List<MatchResult> functions = FUNCTION.matcher(text).results().toList();
        String head = HEAD.formatted(GateSpec.packageOf(id))
                + lines(IMPORT.matcher(text).results().map(MatchResult::group))
                + lines(files.stream()
                        .flatMap(file -> file.calls().stream())
                        .map(call -> importOf(call.gate(), call.name())));
        return new PlainGate(
                id,
                head
                        + lines(functions.stream().map(function -> importOf(id, function.group(2))))
                        + RULES_HEAD
                        + lines(RULE.matcher(text).results().map(rule -> placed(rule, id, manifest))),
                head + "public class Functions {\n"
                        + lines(functions.stream().map(function -> "public static " + function.group(1))) + "}");
    }

    private static String importOf(String gate, String function) {
        return "import static %s.Functions.%s;".formatted(GateSpec.packageOf(gate), function);
    }

    private static String placed(MatchResult written, String gate, Manifest manifest) {
        RuleSpec rule = manifest.rules().stream()
                .filter(each -> each.gate().equals(gate) && each.name().equals(written.group(1)))
                .findFirst()
                .orElseThrow();
        return "rule \"%s\" salience %d\n%s"
                .formatted(RuleSpec.compiledName(rule.index()), rule.salience(), withAccessors(written.group(2)));
    }

    /** The classic builder takes an {@code eval} and an accumulate's argument as Java, where a field needs its accessor. */
    private static String withAccessors(String rule) {
        return PATH.matcher(rule)
                .replaceAll(path -> Matcher.quoteReplacement(path.group().replaceAll("\\.\\w++", "$0()")));
    }

    private static String lines(Stream<String> texts) {
        return texts.distinct().map(text -> text + "\n").collect(joining());
    }
}
