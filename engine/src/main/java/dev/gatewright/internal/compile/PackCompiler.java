package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.guard.CodePart;
import dev.gatewright.internal.guard.Guard;
import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.PackCache;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Places;
import dev.gatewright.internal.pack.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Compiles a pack gate by gate. Order and ownership are worked out anew for every pack, from what was noted about each
 * gate when it was compiled. Each method fails with a {@link RulesException} that gives every problem's file and line.
 */
public final class PackCompiler {
    /** A checked pack, with those of its gates that were compiled for it. */
    record Build(Manifest manifest, List<CompiledGate> reused, List<CompiledGate> compiled) {
        CompiledPack pack() {
            List<CompiledGate> gates =
                    Stream.concat(reused.stream(), compiled.stream()).toList();
            return new CompiledPack(manifest, BorrowedClasses.of(gates));
        }
    }

    private PackCompiler() {}

    /** A pack that may judge work: it has passed the ownership and purity checks. Only built-in gates are reused. */
    public static CompiledPack compile(PackSource source) {
        return build(source, pack -> Reuse.find(pack, null)).pack();
    }

    /** As {@link #compile(PackSource)}. It reuses the gates in a cache too, and adds to them. */
    public static CompiledPack compile(PackSource source, PackCache cache) {
        Build build = build(source, pack -> Reuse.find(pack, cache));
        build.compiled().forEach(gate -> cache.store(gate.key(), gate.entries(new Places(source))));
        return build.pack();
    }

    /**
     * A mutant or probe of a pack that has passed {@link #compile}. Dropping a condition leaves a field's owner stale,
     * so the guard is skipped, and the manifest lacks what it would have seen. Never cache this or judge work with it.
     */
    public static CompiledPack compileVariant(PackSource source) {
        Lowering lowering = new Lowering(source);
        ParsedPack parsed = new ParsedPack(lowering, Reuse.find(lowering, null));
        Manifest manifest = parsed.manifest(source.digest());
        return finish(parsed, manifest, List.of(), CodeGenerator.generate(parsed, manifest))
                .pack();
    }

    static Build build(PackSource source, Function<Lowering, Map<String, CompiledGate>> earlier) {
        Lowering lowering = new Lowering(source);
        try {
            ParsedPack parsed = new ParsedPack(lowering, earlier.apply(lowering));
            Manifest declared = parsed.manifest(source.digest());
            Map<String, byte[]> classes = CodeGenerator.generate(parsed, declared);
            Guard guard = new Guard(declared, parsed.source(), new Problems());
            List<CodePart> code = new ArrayList<>(guard.inspect(parsed.changed(), classes));
            parsed.reused().forEach(gate -> code.addAll(gate.code()));
            return finish(parsed, guard.check(code, parsed.claims(), parsed.singleOwner()), code, classes);
        } catch (RulesException refusal) {
            throw lowering.sentences().withDefinitions(refusal);
        }
    }

    private static Build finish(
            ParsedPack parsed, Manifest manifest, List<CodePart> code, Map<String, byte[]> classes) {
        return new Build(
                manifest,
                List.copyOf(parsed.reused()),
                parsed.changed().stream()
                        .map(gate -> parsed.compiled(gate, code, classes))
                        .toList());
    }
}
