package dev.gatewright.release.compatibility;

import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.language.Compatibility;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The shipped packs as an added gate of format 1 finds them, when it asks for every conclusion. */
final class ForFormatOne {
    /** It acts only on subjects that are called {@code marked}. */
    static final PackSource MARKERS = PackSource.read(Path.of("src/test/resources/markers"));

    static final Pack GATES = asked(BuiltInPack.load(), MARKERS);
    static final Pack STOP = asked(BuiltInPack.loadSide("stop"), new PackSource(List.of()));

    private ForFormatOne() {}

    private static Pack asked(Pack shipped, PackSource added) {
        String imports = shipped.source().files().stream()
                .filter(file -> Compatibility.isFile(file.path()))
                .map(file -> "import " + GateSpec.packageOf(file.gate()) + ".*;\n")
                .collect(Collectors.joining());
        if (imports.isEmpty()) {
            return shipped;
        }
        PackSource source = shipped.source()
                .plus(added)
                .plus(new PackSource(List.of(
                        new PackFile("asker/gate.yaml", "gate.yaml", "{summary: Asks., applies_to: [rollback]}"),
                        new PackFile("asker/asker.drl", "asker.drl", imports + """
                                rule "a gate needs a finding" @finding("seen") @effect("note") @remedy("Nothing.")
                                when Rollback(seq < 0) then findings.about("all"); end
                                """))));
        return PackCompiler.compile(source).load(source);
    }
}
