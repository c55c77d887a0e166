package dev.gatewright.internal.language;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.PackFile;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.drools.io.ByteArrayResource;
import org.kie.api.io.Resource;

/** Drools' parser, with its first error in the rule writer's words. */
public final class Syntax {
    private static final String SHAPE_OF_A_RULE =
            "a rule is `rule \"name\"`, annotations, `when`, `then` and `end`, with brackets closed";

    private Syntax() {}

    /** The syntax tree of {@code drl}, whose lines must be those of the file. */
    public static PackageDescr parse(PackFile file, String drl) {
        DrlParser parser = new DrlParser();
        PackageDescr descr;
        try {
            descr = parser.parse(resourceNamed(file.path()), drl);
        } catch (DroolsParserException unparsed) {
            descr = null;
        }
        if (descr != null && !parser.hasErrors()) {
            return descr;
        }
        // Later errors follow from the first.
        DroolsError first = parser.getErrors().stream().findFirst().orElse(null);
        int line = first == null || first.getLines().length == 0 ? 0 : first.getLines()[0];
        String detail =
                first == null ? "" : first.getMessage().lines().findFirst().orElse("");
        throw new RulesException(
                file.place(line > 0 ? line : (int) drl.lines().count()),
                "not valid DRL (" + detail.replaceFirst("^\\[ERR \\d+] Line -?\\d+:-?\\d+ ", "") + ")",
                drl.lines()
                        .skip(Math.max(0, line - 1))
                        .findFirst()
                        .flatMap(Syntax::fixFor)
                        .orElse(SHAPE_OF_A_RULE));
    }

    /** Drools attaches this to its errors, which is the only way to tell what they are about. */
    public static Resource resourceNamed(String name) {
        return new ByteArrayResource(name.getBytes(StandardCharsets.UTF_8)).setSourcePath(name);
    }

    private static Optional<String> fixFor(String line) {
        return Lookalikes.fixFor(line)
                .or(() -> Latest.in(Code.of(line)).stream()
                        .findAny()
                        .map(unread -> "`latest` and `earliest` need `format: 2` in gate.yaml"));
    }
}
