package dev.gatewright.internal.drools;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.drools.io.ByteArrayResource;
import org.jspecify.annotations.Nullable;
import org.kie.api.io.Resource;

/**
 * What Drools' parser made of a text: its tree, or else its first error, from which any later ones follow.
 *
 * @param line of the error; 0 if the parser gave none
 */
public record ParsedDrl(@Nullable PackageDescr tree, int line, String error) {
    public static ParsedDrl of(String name, String drl) {
        DrlParser parser = new DrlParser();
        PackageDescr tree;
        try {
            tree = parser.parse(resourceNamed(name), drl);
        } catch (DroolsParserException unparsed) {
            tree = null;
        }
        if (!parser.hasErrors()) {
            return new ParsedDrl(tree, 0, "");
        }
        DroolsError first = parser.getErrors().get(0);
        String message = first.getMessage().lines().findFirst().orElse("");
        return new ParsedDrl(
                null,
                first.getLines().length == 0 ? 0 : Math.max(0, first.getLines()[0]),
                message.replaceFirst("^\\[ERR \\d+] Line -?\\d+:-?\\d+ ", ""));
    }

    /** Drools attaches this to its errors, which is the only way to tell what they are about. */
    static Resource resourceNamed(String name) {
        return new ByteArrayResource(name.getBytes(UTF_8)).setSourcePath(name);
    }
}
