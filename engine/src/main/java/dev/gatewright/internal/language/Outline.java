package dev.gatewright.internal.language;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.PackFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * A rule file's syntax tree, and where each part of it is written. Drools parses it with what format 2 adds blanked
 * out, so every offset is that of the file.
 *
 * @param file with its sentences expanded
 * @param annotated the annotations that stand before functions
 */
public record Outline(PackFile file, Code code, PackageDescr tree, List<Latest> latest, List<Span> annotated) {
    private static final Pattern BEFORE_A_FUNCTION =
            Pattern.compile("(?:@\\w++(?:\\s*\\([^)]*\\))?\\s*+)++(?=function\\b)");
    private static final Pattern THEN = Pattern.compile("(?<![$\\w.])then\\b");

    public static Outline of(PackFile file) {
        Code code = Code.of(file.text());
        List<Latest> latest = Latest.in(code);
        List<Span> annotated = BEFORE_A_FUNCTION
                .matcher(code.text())
                .results()
                .map(found -> Span.of(found, 0))
                .toList();
        Edits stock = new Edits(file.text());
        annotated.forEach(stock::blank);
        for (Latest one : latest) {
            stock.blank(one.word());
            stock.blank(one.by());
        }
        return new Outline(file, code, Syntax.parse(file, stock.apply()), latest, annotated);
    }

    public Span spanOf(BaseDescr part) {
        return latestOf(part).map(Latest::whole).orElseGet(() -> parsedSpan(part));
    }

    /** Present if the part is a pattern that has {@code latest} or {@code earliest}. */
    public Optional<Latest> latestOf(BaseDescr part) {
        return part instanceof PatternDescr pattern && pattern.getSource() == null
                ? latest.stream()
                        .filter(one ->
                                one.constraints().end() + 1 == parsedSpan(part).end())
                        .findFirst()
                : Optional.empty();
    }

    /** The conditions that must all hold, outside any {@code not}, {@code or} or accumulate. */
    List<BaseDescr> conditionsOf(RuleDescr rule) {
        return flatten(rule.getLhs()).toList();
    }

    /** The word {@code then}. */
    Span thenOf(RuleDescr rule) {
        Span whole = parsedSpan(rule);
        Matcher then =
                THEN.matcher(code.text()).region(whole.start(), whole.end()).useTransparentBounds(true);
        while (then.find()) {
            String before = code.text().substring(whole.start(), then.start());
            if (before.replace("(", "").length() == before.replace(")", "").length()) {
                return Span.of(then, 0);
            }
        }
        throw error(whole.start(), "the rule has no `then`", "add it, even if nothing follows");
    }

    /** The Java between {@code then} and {@code end}. */
    Span consequenceOf(RuleDescr rule) {
        return new Span(
                thenOf(rule).end(),
                code.text().lastIndexOf("end", parsedSpan(rule).end() - "end".length()));
    }

    /** The Java between its braces. */
    Span bodyOf(FunctionDescr function) {
        int open = code.text().indexOf('{', function.getStartCharacter());
        return new Span(open + 1, code.closing(open));
    }

    /** On one line. */
    String withoutComments(Span span) {
        StringBuilder text = new StringBuilder();
        for (int at = span.start(); at < span.end(); at++) {
            text.append(
                    Character.isWhitespace(code.text().charAt(at))
                            ? ' '
                            : file.text().charAt(at));
        }
        return text.toString();
    }

    /** The one text in quotes that a group of an annotation's match holds. */
    String textOf(String name, MatchResult annotation, int group) {
        if (annotation.group(group) == null || !annotation.group(group).matches("\"{3,}")) {
            throw error(annotation.start(), "`" + name + "` needs one text in quotes", "write " + name + "(\"...\")");
        }
        return file.text()
                .substring(annotation.start(group) + 1, annotation.end(group) - 1)
                .replaceAll("\\\\([\"\\\\])", "$1");
    }

    public int lineOf(int offset) {
        return 1
                + (int) file.text()
                        .chars()
                        .limit(offset)
                        .filter(character -> character == '\n')
                        .count();
    }

    RulesException error(int offset, String problem, String fix) {
        return new RulesException(file.place(lineOf(offset)), problem, fix);
    }

    private Span parsedSpan(BaseDescr part) {
        // The parser gives a constraint's last character, and for all else the one after it.
        int end = part.getEndCharacter() + (part instanceof ExprConstraintDescr ? 1 : 0);
        return code.trim(new Span(part.getStartCharacter(), end));
    }

    private static Stream<BaseDescr> flatten(BaseDescr condition) {
        return condition instanceof AndDescr all
                ? all.getDescrs().stream().flatMap(Outline::flatten)
                : Stream.of(condition);
    }
}
