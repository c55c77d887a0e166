package dev.gatewright.internal.language;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.drools.ParsedDrl;
import dev.gatewright.internal.pack.PackFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.PackageDescr;

/** Drools' parser, with its first error in the rule writer's words. */
public final class Syntax {
    private static final String SHAPE_OF_A_RULE =
            "a rule is `rule \"name\"`, annotations, `when`, `then` and `end`, with brackets closed";
    private static final Pattern UNEXPECTED =
            Pattern.compile("(?:mismatched|no viable alternative at|extraneous) input '(.+?)'");
    private static final Pattern RULE = Pattern.compile("(?m)^[ \\t]*rule\\s+\"");

    /** The fix for a line of code that has the pattern, with quotes and comments blanked. */
    private record Slip(Pattern pattern, String fix) {
        Slip(String pattern, String fix) {
            this(Pattern.compile(pattern), fix);
        }
    }

    private static final List<Slip> SLIPS = List.of(
            new Slip("\\bgates\\.\\w+-\\w", "write a gate's id with `_` for `-` here"),
            new Slip("^\\s*\\$\\w+\\s*=\\s*[A-Z]", "name a match with a colon, as in `$run : SuiteRun()`"),
            new Slip("\\([^;]*[^=!<>:]=[^=]", "compare with `==`"),
            new Slip(
                    "[A-Z]\\w*\\([^()]*\\s(and|or)\\s",
                    "inside brackets, write a comma or `&&` for `and`, and `||` for `or`"),
            new Slip("(?<![$\\w])end\\s*:", "`end` closes a declaration, so give the field another name"),
            new Slip("->", "a condition cannot hold a lambda, so move this into a function"),
            new Slip("^\\s*\\$\\w+(\\.|\\s*[<>=!])", "put a test that stands alone inside `eval(...)`"),
            new Slip("^\\s*[a-z]+( [a-z']+){2,}\\s*$", "if this is a sentence, give the file the suffix .dslr"));

    private Syntax() {}

    /** The syntax tree of {@code drl}, whose lines must be those of the file. */
    public static PackageDescr parse(PackFile file, String drl) {
        ParsedDrl parsed = ParsedDrl.of(file.path(), drl);
        if (parsed.tree() != null) {
            return parsed.tree();
        }
        String code = Code.of(drl).text();
        List<String> lines = drl.lines().toList();
        int line = parsed.line() > 0 ? Math.min(parsed.line(), lines.size()) : lines.size();
        refuseMissingKeyword(file, drl, code, line);
        if (line > 1 && Code.of(lines.get(line - 2)).text().matches("\\s*\\$\\w+\\s*:\\s*[A-Z]\\w*\\s*")) {
            throw new RulesException(
                    file.place(line - 1), "not valid DRL: the type has no brackets", "write `()` after it");
        }
        Matcher unexpected = UNEXPECTED.matcher(parsed.error());
        throw new RulesException(
                file.place(line),
                unexpected.find()
                        ? "not valid DRL: `" + unexpected.group(1).replace("<EOF>", "the end of the file")
                                + "` cannot stand here"
                        : "not valid DRL (" + parsed.error() + ")",
                lines.stream()
                        .skip(Math.max(0, line - 1))
                        .findFirst()
                        .flatMap(Syntax::fixFor)
                        .orElse(SHAPE_OF_A_RULE));
    }

    /** The parser reads on past a missing word, and fails at some later, innocent one. */
    private static void refuseMissingKeyword(PackFile file, String drl, String code, int errorLine) {
        List<Integer> starts =
                RULE.matcher(code).results().map(MatchResult::start).toList();
        for (int index = 0; index < starts.size(); index++) {
            int line = (int) drl.substring(0, starts.get(index) + 1).lines().count();
            String rule = code.substring(
                    starts.get(index), index + 1 < starts.size() ? starts.get(index + 1) : code.length());
            for (String keyword : List.of("when", "then", "end")) {
                if (line <= errorLine
                        && !Pattern.compile("(?<![$\\w.])" + keyword + "\\b")
                                .matcher(rule)
                                .find()) {
                    throw new RulesException(
                            file.place(line), "not valid DRL: the rule has no `" + keyword + "`", SHAPE_OF_A_RULE);
                }
            }
        }
    }

    private static Optional<String> fixFor(String line) {
        Code code = Code.of(line);
        return Lookalikes.fixFor(line)
                .or(() -> Latest.in(code).stream()
                        .findAny()
                        .map(unread -> "`latest` and `earliest` need `format: 2` in gate.yaml"))
                .or(() -> SLIPS.stream()
                        .filter(slip -> slip.pattern().matcher(code.text()).find())
                        .findFirst()
                        .map(Slip::fix));
    }
}
