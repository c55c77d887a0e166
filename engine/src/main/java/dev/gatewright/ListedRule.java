package dev.gatewright;

import dev.gatewright.internal.pack.ExtensionSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One rule of a pack. Immutable. */
public final class ListedRule {
    private final RuleSpec spec;
    private final Pack pack;

    ListedRule(RuleSpec spec, Pack pack) {
        this.spec = spec;
        this.pack = pack;
    }

    /** Its place among the pack's rules, from 0. */
    public int index() {
        return spec.index();
    }

    /** The gate's id. */
    public String gate() {
        return spec.gate();
    }

    /** The sentence that it enforces. */
    public String name() {
        return spec.name();
    }

    /** The path of its file from the pack's root. */
    public String file() {
        return spec.file();
    }

    /** Its first line, from 1. */
    public int line() {
        return spec.line();
    }

    /** Its last line. */
    public int endLine() {
        return spec.endLine();
    }

    /** {@code gate/file.drl:line}, which is the same wherever the pack lies. */
    public String place() {
        return spec.place();
    }

    /** As {@link #place()}, but with the path that the file was read from, as errors give it. */
    public String origin() {
        return pack.source().file(file()).place(line());
    }

    /** A rule with a higher one fires first. The engine derives it, unless every gate is in format 1. */
    public int salience() {
        return spec.salience();
    }

    /** Whether it has {@code @otherwise}, and so fires only where no rule above it in its chain has. */
    public boolean isOtherwise() {
        return spec.otherwise();
    }

    /** The name of the extension that added it to its gate, if one did. */
    public Optional<String> extension() {
        return extensionSpec().map(ExtensionSpec::name);
    }

    /** The name of the rule whose place it took, if it has {@code @replaces}. */
    public Optional<String> replaces() {
        return extensionSpec().map(extension -> extension.replaces().get(name()));
    }

    private Optional<ExtensionSpec> extensionSpec() {
        return pack.manifest().gate(gate()).extensions().stream()
                .filter(extension -> extension.holds(spec))
                .findFirst();
    }

    /** The one finding that it can give, if any. */
    public Optional<ListedFinding> finding() {
        return Optional.ofNullable(spec.finding()).map(gives -> new ListedFinding(gives, this));
    }

    /** The fields that it declares as its own, such as {@code SuiteRun.scope}. */
    public List<String> owns() {
        return spec.owns();
    }

    /** The owned fields that its bytecode reads. */
    public List<String> reads() {
        return spec.reads();
    }

    /** The fact and conclusion types in its conditions. A conclusion's name starts with its gate's id and a dot. */
    public List<String> matches() {
        return spec.matches();
    }

    /** The settings in its conditions. */
    public List<String> settings() {
        return spec.settings();
    }

    /** The conclusion types that its bytecode makes. */
    public List<String> concludes() {
        return spec.concludes();
    }

    Map<String, Object> toMap() {
        return spec.toJson();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ListedRule rule && spec.equals(rule.spec);
    }

    @Override
    public int hashCode() {
        return spec.hashCode();
    }

    @Override
    public String toString() {
        return name() + " (" + place() + ")";
    }
}
