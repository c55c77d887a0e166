package dev.gatewright.internal.cases;

import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.ArrayList;
import java.util.List;

/** Two gates over the same facts, compiled once. `size` only warns, and `race` rests on the order of its rules. */
final class SmallPack {
    private static final PackSource SOURCE = new PackSource(List.of(
            file("size/gate.yaml", """
                    summary: Files are small.
                    applies_to: [file]
                    mode: warn
                    settings:
                      most: {default: 10}
                    """),
            file("size/size.drl", """
                    rule "a file is small"
                        @owns("File.bytes")
                        @finding("too-large") @effect("block") @remedy("Split it.")
                    when
                        Setting(name == "size.most", $most : number)
                        $file : File(bytes > $most, $bytes : bytes)
                    then
                        findings.about("all").because("{} bytes", $bytes).with("half", $bytes / 2.0).citing($file);
                    end
                    """),
            file("race/gate.yaml", "{summary: Nothing is racy., applies_to: [file, rollback]}"),
            file("race/race.drl", """
                    declare Seen
                    end

                    rule "a rollback is seen"
                    when
                        Rollback()
                    then
                        insert(new Seen());
                    end

                    rule "an unseen rollback blocks"
                        @finding("unseen") @effect("block") @remedy("Look.")
                    when
                        Rollback()
                        not Seen()
                    then
                        findings.about("all");
                    end

                    rule "a lock file waits"
                        @finding("locked") @effect("wait") @remedy("Wait.")
                    when
                        File(path in ("lock", "broken"), $path : path)
                    then
                        findings.about($path.equals("broken") ? "" : $path);
                    end
                    """)));
    private static final Pack PACK = PackCompiler.compileVariant(SOURCE).load(SOURCE);

    private SmallPack() {}

    static Pack with(String path, String cases) {
        List<PackFile> files = new ArrayList<>(SOURCE.files());
        files.add(file(path, cases));
        return new Pack(PACK.manifest(), PACK.classes(), () -> new PackSource(files));
    }

    private static PackFile file(String path, String text) {
        return new PackFile(path, path, text);
    }
}
