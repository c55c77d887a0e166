package dev.gatewright.internal.upgrade;

import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.rules.Texts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The changes that need no judgment: the format's number, no saliences, one spelling of a field, and the exports. */
final class Rewrite {
    private static final Pattern FORMAT = Pattern.compile("(?m)((?:^|[{,])\\s*\"?format\"?\\s*:\\s*)1\\b");
    private static final Pattern BEFORE_THE_KEYS = Pattern.compile("\\A(?:\\s*+(?:#.*|---)\\n)*+(\\s*\\{)?");
    private static final Pattern SALIENCE = Pattern.compile(" ?\\bsalience[ \\t]+-?\\d+");
    private static final Pattern CHAIN_OF_CALLS = Pattern.compile("\\$\\w+(?:\\.\\w+\\(\\))+");
    private static final Pattern CALL = Pattern.compile("\\.(?:get([A-Z])(\\w*)|(\\w+))\\(\\)");
    private static final Pattern DECLARATION =
            Pattern.compile("(?s)\\bdeclare\\s+(?:enum\\s+)?(\\w+)(.*?)\\bend\\b(?!\\s*:)");

    private final String gate;
    private final Set<String> fields;
    private final Set<String> shared = new HashSet<>();

    private Rewrite(PackSource source, String gate) {
        Lowering lowering = new Lowering(source);
        this.gate = gate;
        this.fields = lowering.fields();
        Pattern named = Pattern.compile(Pattern.quote(GateSpec.packageOf(gate) + ".") + "(\\w+)");
        Map<String, String> bodies = new HashMap<>();
        for (PackFile file : lowering.ruleFiles()) {
            String code = Code.of(file.text()).text();
            if (file.gate().equals(gate)) {
                DECLARATION.matcher(code).results().forEach(type -> bodies.put(type.group(1), type.group(2)));
            } else {
                named.matcher(code).results().forEach(type -> shared.add(type.group(1)));
            }
        }
        List.copyOf(shared).forEach(type -> shareMembersOf(type, bodies));
    }

    static PackSource of(PackSource source, String gate) {
        Rewrite rewrite = new Rewrite(source, gate);
        return new PackSource(source.files().stream().map(rewrite::of).toList());
    }

    /** Such a line is dropped whole. */
    static boolean isOnlyASalience(String line) {
        return line.strip().matches("salience\\s+-?\\d+");
    }

    private void shareMembersOf(String type, Map<String, String> bodies) {
        for (String word : bodies.getOrDefault(type, "").split("\\W+", -1)) {
            if (bodies.containsKey(word) && shared.add(word)) {
                shareMembersOf(word, bodies);
            }
        }
    }

    private PackFile of(PackFile file) {
        if (!file.gate().equals(gate)) {
            return file;
        }
        if (file.role() == PackFile.Role.GATE) {
            return file.withText(withFormat(file.text()));
        }
        if (!file.holdsRules() && file.role() != PackFile.Role.VOCABULARY) {
            return file;
        }
        String text =
                inCode(file.text(), CHAIN_OF_CALLS, chain -> CALL.matcher(chain).replaceAll(this::asField));
        if (file.holdsRules()) {
            String kept = Stream.of(text.split("\n", -1))
                    .filter(line -> !isOnlyASalience(line))
                    .collect(Collectors.joining("\n"));
            text = inCode(inCode(kept, SALIENCE, salience -> ""), DECLARATION, this::exported);
        }
        return file.withText(text);
    }

    private static String withFormat(String yaml) {
        Matcher given = FORMAT.matcher(yaml);
        if (given.find()) {
            return given.replaceFirst("$1" + Formats.CURRENT);
        }
        return BEFORE_THE_KEYS
                .matcher(yaml)
                .replaceFirst(head -> Matcher.quoteReplacement(head.group())
                        + (head.group(1) == null
                                ? "format: " + Formats.CURRENT + "\n"
                                : "\"format\": " + Formats.CURRENT + ", "));
    }

    private String asField(MatchResult call) {
        String name = call.group(3) != null ? call.group(3) : Texts.lower(call.group(1)) + call.group(2);
        return fields.contains(name) ? "." + name : call.group();
    }

    private String exported(String declaration) {
        Matcher type = DECLARATION.matcher(Code.of(declaration).text());
        return type.lookingAt()
                        && shared.contains(type.group(1))
                        && !type.group(2).contains("@input")
                ? declaration.substring(0, type.end(1)) + " @exported" + declaration.substring(type.end(1))
                : declaration;
    }

    /** Replaces each match that is outside texts and comments. */
    private static String inCode(String text, Pattern pattern, UnaryOperator<String> change) {
        StringBuilder changed = new StringBuilder();
        int copied = 0;
        for (MatchResult found : pattern.matcher(Code.of(text).text()).results().toList()) {
            String written = text.substring(found.start(), found.end());
            changed.append(text, copied, found.start()).append(change.apply(written));
            copied = found.end();
        }
        return changed.append(text, copied, text.length()).toString();
    }
}
