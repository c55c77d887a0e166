package dev.gatewright.internal.explain;

import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.language.Syntax;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Models;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.model.Rule;
import org.jspecify.annotations.Nullable;

/** Each rule's conditions and text. Only the files that an explanation comes to are parsed. */
final class Clauses {
    private final PackSource source;
    private final Manifest manifest;
    private final Map<String, Rule> compiled = new HashMap<>();
    private final Map<String, List<RuleDescr>> parsed = new HashMap<>();
    private final Map<Integer, List<Clause>> clauses = new HashMap<>();
    private @Nullable Lowering lowering;

    Clauses(Pack pack) {
        manifest = pack.manifest();
        source = pack.source();
        Models.load(pack).all().forEach(rule -> compiled.put(rule.getName(), rule));
    }

    List<Clause> of(RuleSpec rule) {
        return clauses.computeIfAbsent(rule.index(), index -> {
            RuleDescr written = parsed.computeIfAbsent(rule.file(), this::parse).stream()
                    .filter(candidate -> candidate.getName().equals(rule.name()))
                    .findFirst()
                    .orElseThrow();
            Rule model = Objects.requireNonNull(compiled.get(RuleSpec.compiledName(index)));
            return new ClauseReader(written).read(model.getView());
        });
    }

    String place(RuleSpec rule, int line) {
        return source.file(rule.file()).place(line);
    }

    /** A line as its author wrote it, which in a .dslr file is a sentence. */
    String text(RuleSpec rule, int line) {
        return source.file(rule.file()).text().lines().toList().get(line - 1).strip();
    }

    private List<RuleDescr> parse(String path) {
        PackFile file = source.file(path);
        if (file.role() == PackFile.Role.SENTENCES || manifest.gate(file.gate()).isCurrent()) {
            if (lowering == null) {
                lowering = new Lowering(source);
            }
            file = lowering.plain(lowering.source().file(path)).file();
        }
        return Syntax.parse(file, file.text()).getRules();
    }
}
