package dev.gatewright.internal.compile;

import dev.gatewright.facts.FactType;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.text.Spelling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** The types and settings that a rule's conditions match. Refuses a condition that could never hold unnoticed. */
final class Conditions {
    private static final Pattern SETTING_NAME = Pattern.compile("name\\s*==\\s*\"([^\"]*)\"");

    private final ParsedPack pack;
    private final RuleFile file;
    private final Set<String> types = new LinkedHashSet<>();
    private final Set<String> settings = new LinkedHashSet<>();

    Conditions(ParsedPack pack, RuleFile file, RuleDescr rule) {
        this.pack = pack;
        this.file = file;
        visit(rule.getLhs());
    }

    /** Facts by their Java name, and conclusions as {@code gate.Name}. */
    List<String> types() {
        return List.copyOf(types);
    }

    List<String> settings() {
        return List.copyOf(settings);
    }

    private void visit(BaseDescr condition) {
        if (condition instanceof AccumulateDescr accumulate) {
            if (!accumulate.isExternalFunction()) {
                throw file.error(accumulate, "an inline accumulate hides what it reads", "use an accumulate function");
            }
            visit(accumulate.getInput());
        } else if (condition instanceof CollectDescr collect) {
            visit(collect.getInputPattern());
        } else if (condition instanceof PatternDescr pattern) {
            visitPattern(pattern);
        } else if (condition instanceof ConditionalElementDescr group) {
            group.getDescrs().forEach(this::visit);
        }
    }

    private void visitPattern(PatternDescr pattern) {
        if (pattern.getSource() instanceof EntryPointDescr
                || !pattern.getBehaviors().isEmpty()) {
            throw file.error(pattern, "facts come through no entry point or window", "remove it; order them by `seq`");
        }
        String written = pattern.getObjectType();
        String name = written.substring(written.lastIndexOf('.') + 1);
        if (pattern.getSource() != null) {
            visit(pattern.getSource());
        } else if (name.equals("Setting")) {
            settings.add(settingOf(pattern));
        } else {
            types.add(declared(written, name).orElse(name));
        }
    }

    private String settingOf(PatternDescr pattern) {
        Matcher named = pattern.getDescrs().stream()
                .map(constraint -> SETTING_NAME.matcher(constraint.getText().strip()))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(() -> file.error(
                        pattern, "this `Setting` is not named", "write Setting(name == \"gate.setting\", ...)"));
        List<String> known = pack.gates().stream()
                .flatMap(gate -> gate.settings().stream())
                .map(SettingSpec::name)
                .toList();
        String name = named.group(1);
        if (!known.contains(name)) {
            throw file.error(pattern, "there is no setting " + Spelling.quote(name), Spelling.suggest(name, known));
        }
        return name;
    }

    private Optional<String> declared(String written, String name) {
        boolean input = pack.inputs().stream()
                .map(spec -> spec.type())
                .map(FactType::javaName)
                .anyMatch(name::equals);
        return pack.files().stream()
                .filter(other -> !input && isVisible(other, written, name))
                .filter(other -> other.descr().getTypeDeclarations().stream()
                        .anyMatch(type -> type.getTypeName().equals(name)))
                .map(other -> other.file().gate() + "." + name)
                .findFirst();
    }

    private boolean isVisible(RuleFile other, String written, String name) {
        String prefix = GateSpec.packageOf(other.file().gate()) + ".";
        if (!written.equals(name)) {
            return written.equals(prefix + name);
        }
        // The files of one gate share their imports.
        return other.file().gate().equals(file.file().gate())
                || pack.files().stream()
                        .filter(sibling ->
                                sibling.file().gate().equals(file.file().gate()))
                        .flatMap(sibling -> sibling.descr().getImports().stream())
                        .anyMatch(
                                imported -> List.of(prefix + name, prefix + "*").contains(imported.getTarget()));
    }
}
