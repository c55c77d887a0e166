package dev.gatewright.internal.language;

import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.pack.Extension;
import dev.gatewright.internal.pack.ExtensionSpec;
import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * A pack on its way to plain DRL. Each step works on one file and keeps its lines: sentences are expanded, then the
 * extensions and {@code @otherwise} chains of format 2, then its shorthands.
 */
public final class Lowering {
    private static final Pattern DECLARATION = Pattern.compile("(?s)\\bdeclare\\b.*?\\bend\\b(?!\\s*:)");
    private static final Pattern FIELD = Pattern.compile("(\\w+)\\s*:");
    /** Of a list, and of {@code Positions}. */
    private static final List<String> MEASURES = List.of("size", "count", "first", "last");

    private final Formats formats;
    private final Sentences sentences;
    private final PackSource source;
    private final Set<String> fields = new TreeSet<>(MEASURES);

    private final List<Extension> extensions;
    private final Map<String, ExtendedGate> extended = new HashMap<>();

    public Lowering(PackSource written) {
        formats = Formats.of(written);
        sentences = Sentences.of(written);
        source = Compatibility.resolve(sentences.expanded(), formats);
        extensions = Extension.in(written);
        fields.add("seq");
        FactType.builtIn().forEach(type -> type.fields().forEach(field -> fields.add(field.javaName())));
        BuildError.fields().forEach(field -> fields.add(field.javaName()));
        for (PackFile file : ruleFiles()) {
            DECLARATION
                    .matcher(Code.of(file.text()).text())
                    .results()
                    .flatMap(declaration -> FIELD.matcher(declaration.group()).results())
                    .forEach(field -> fields.add(field.group(1)));
        }
    }

    public Formats formats() {
        return formats;
    }

    /** The name of every field of a fact or a conclusion. */
    public Set<String> fields() {
        return Collections.unmodifiableSet(fields);
    }

    public Sentences sentences() {
        return sentences;
    }

    /** The files that take part, with their sentences expanded. */
    public PackSource source() {
        return source;
    }

    public List<PackFile> ruleFiles() {
        return source.files().stream().filter(PackFile::holdsRules).toList();
    }

    public List<PackFile> ruleFilesOf(String gate) {
        return ruleFiles().stream().filter(file -> file.gate().equals(gate)).toList();
    }

    public List<Extension> extensions(String gate) {
        return extensions.stream()
                .filter(extension -> extension.gate().equals(gate))
                .toList();
    }

    /** What extensions did to a gate. */
    public List<ExtensionSpec> changesTo(String gate) {
        return extended(gate).map(ExtendedGate::specs).orElse(List.of());
    }

    /** The pack with each rule standing alone, so that a changed copy of one can be put beside it. */
    public PackSource withoutChains() {
        PackSource unchained =
                new PackSource(source.files().stream().map(this::withoutChains).toList());
        for (Extension extension : extensions) {
            unchained = unchained.with(
                    extension.file().path(), extension.withoutDrops().text());
        }
        return unchained;
    }

    private PackFile withoutChains(PackFile file) {
        if (!file.holdsRules() || !formats.isCurrent(file.gate())) {
            return file;
        }
        return extended(file.gate()).map(gate -> gate.lowered(file.path())).orElseGet(() -> Chains.lower(file));
    }

    private Optional<ExtendedGate> extended(String gate) {
        if (extensions(gate).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                extended.computeIfAbsent(gate, unseen -> new ExtendedGate(ruleFilesOf(gate), extensions(gate))));
    }

    public PlainFile plain(PackFile file) {
        return formats.isCurrent(file.gate())
                ? PlainFile.of(withoutChains(file), fields)
                : new PlainFile(file, List.of(), List.of());
    }
}
