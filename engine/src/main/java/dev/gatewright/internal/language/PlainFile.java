package dev.gatewright.internal.language;

import dev.gatewright.internal.pack.PackFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * A rule file as plain DRL, line for line, with what it said that DRL cannot.
 *
 * @param calls the functions of other gates that it imports, or names in full
 */
public record PlainFile(PackFile file, List<FunctionHead> functions, List<Call> calls) {
    private static final Pattern FUNCTION_OF_A_GATE = Pattern.compile(
            "\\bimport\\s+(?:function\\s+)?gates\\.(\\w+)\\.([a-z]\\w*+)(?!\\.)\\s*?;?|(?<![$\\w.])gates\\.(\\w+)\\.([a-z]\\w*+)(?=\\s*\\()");

    private static final Pattern TEXT_BLOCK = Pattern.compile("\"{3}\\h*\\R");

    /** A function that a file takes from a gate. */
    public record Call(String gate, String name, String place) {}

    /** Lowers a file of format 2 whose chains are lowered already. */
    static PlainFile of(PackFile chained, Set<String> fields) {
        List<Call> calls = new ArrayList<>();
        Outline file = Outline.of(withoutGateNames(chained, calls));
        Edits edits = new Edits(file.file().text());
        file.annotated().forEach(edits::blank);
        lowerLatest(file, edits);
        List<FunctionHead> heads = new ArrayList<>();
        for (FunctionDescr function : file.tree().getFunctions()) {
            FunctionHead.of(file, function).ifPresent(heads::add);
            Span body = file.bodyOf(function);
            Accessors.lower(file.code(), body, edits);
            new Messages(file, fields).lower(new Span(function.getStartCharacter(), body.end()), edits);
        }
        for (RuleDescr rule : file.tree().getRules()) {
            if (!rule.isQuery()) {
                refuseTextBlock(file, file.consequenceOf(rule));
                Accessors.lower(file.code(), file.consequenceOf(rule), edits);
                new Messages(file, fields).lower(file.consequenceOf(rule), edits);
            }
        }
        return new PlainFile(chained.withText(edits.apply()), heads, calls);
    }

    /** Drools would garble the statement that holds it. */
    private static void refuseTextBlock(Outline file, Span java) {
        Matcher block = TEXT_BLOCK.matcher(file.file().text()).region(java.start(), java.end());
        if (block.find()) {
            throw file.error(block.start(), "a rule cannot hold a text block", "write the text on one line");
        }
    }

    private static PackFile withoutGateNames(PackFile file, List<Call> calls) {
        Edits edits = new Edits(file.text());
        FUNCTION_OF_A_GATE.matcher(Code.of(file.text()).text()).results().forEach(found -> {
            boolean imported = found.group(1) != null;
            String name = found.group(imported ? 2 : 4);
            int line = (int) file.text().substring(0, found.start() + 1).lines().count();
            calls.add(new Call(found.group(imported ? 1 : 3).replace('_', '-'), name, file.place(line)));
            edits.replace(Span.of(found, 0), imported ? "" : name);
        });
        return file.withText(edits.apply());
    }

    private static void lowerLatest(Outline file, Edits edits) {
        List<Latest> outermost = file.tree().getRules().stream()
                .flatMap(rule -> file.conditionsOf(rule).stream())
                .flatMap(condition -> file.latestOf(condition).stream())
                .toList();
        for (Latest latest : file.latest()) {
            if (!outermost.contains(latest)) {
                throw file.error(
                        latest.word().start(),
                        "`" + latest.word().in(file.code().text())
                                + "` cannot stand inside `not`, `exists`, `or` or an accumulate, nor have `from`",
                        "let another rule find it and insert a conclusion, and match that here");
            }
            latest.lower(file, edits);
        }
    }
}
