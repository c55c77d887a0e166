package dev.gatewright.internal.language;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.drools.ParsedDrl;
import dev.gatewright.internal.pack.PackFile;
import java.util.Optional;
import org.drools.drl.ast.descr.PackageDescr;

/** Drools' parser, with its first error in the rule writer's words. */
public final class Syntax {
    private static final String SHAPE_OF_A_RULE =
            "a rule is `rule \"name\"`, annotations, `when`, `then` and `end`, with brackets closed";

    private Syntax() {}

    /** The syntax tree of {@code drl}, whose lines must be those of the file. */
    public static PackageDescr parse(PackFile file, String drl) {
        ParsedDrl parsed = ParsedDrl.of(file.path(), drl);
        if (parsed.tree() != null) {
            return parsed.tree();
        }
        int line = parsed.line();
        throw new RulesException(
                file.place(line > 0 ? line : (int) drl.lines().count()),
                "not valid DRL (" + parsed.error() + ")",
                drl.lines()
                        .skip(Math.max(0, line - 1))
                        .findFirst()
                        .flatMap(Syntax::fixFor)
                        .orElse(SHAPE_OF_A_RULE));
    }

    private static Optional<String> fixFor(String line) {
        return Lookalikes.fixFor(line)
                .or(() -> Latest.in(Code.of(line)).stream()
                        .findAny()
                        .map(unread -> "`latest` and `earliest` need `format: 2` in gate.yaml"));
    }
}
