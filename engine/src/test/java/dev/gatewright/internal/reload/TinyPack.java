package dev.gatewright.internal.reload;

import dev.gatewright.Gates;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.FactReader;
import dev.gatewright.internal.run.Setup;
import dev.gatewright.text.Documents;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One gate on disk, with an input type and a conclusion. Its case holds for any limit below 1000. */
record TinyPack(Path root) {
    static final String GATE = "{summary: Patches are small., applies_to: [patch], settings: {spare: {default: 0}}}";

    static TinyPack in(Path root, int limit) {
        TinyPack pack = new TinyPack(root);
        pack.write("gate.yaml", GATE);
        pack.write("size.drl", rules(limit));
        pack.write("cases.yaml", cases(1000));
        return pack;
    }

    static String rules(int limit) {
        return """
                declare Patch
                    @input
                    lines : long
                end

                declare Large
                    lines : long
                end

                rule "a patch above the limit is large"
                    @owns("Patch.lines")
                when
                    Setting(name == "size.spare", $spare : number)
                    Patch(lines > %1$d + $spare, $lines : lines)
                then
                    insert(new Large($lines));
                end

                rule "a large patch is refused"
                    @finding("too-large") @effect("block") @remedy("Split it.")
                when
                    Large($lines : lines)
                then
                    findings.about("all").because("{} lines", $lines).with("limit", %1$d);
                end
                """.formatted(limit);
    }

    static String cases(int lines) {
        return """
                - name: a huge patch is refused
                  facts: [{type: patch, lines: %d}]
                  expect:
                    decision: block
                    findings: [{code: too-large, effect: block, subject: all}]
                """.formatted(lines);
    }

    static List<Fact> patch(Gates gates, int lines) {
        String json = "{\"type\": \"patch\", \"lines\": " + lines + "}";
        return List.of(new FactReader(gates.factTypes()).read(Documents.json("patch", 1, json)));
    }

    Path folder() {
        return root.resolve("gates");
    }

    Gates.Builder builder() {
        return Gates.builder().rules(folder());
    }

    Setup setup() {
        Setup setup = new Setup();
        setup.rules(folder());
        return setup;
    }

    void write(String name, String text) {
        try {
            Files.writeString(Files.createDirectories(folder().resolve("size")).resolve(name), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
