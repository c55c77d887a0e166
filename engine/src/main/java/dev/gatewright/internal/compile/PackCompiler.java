package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.guard.Guard;
import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.PackSource;

/** Compiles a pack. Each method fails with a {@link RulesException} that gives every problem's file and line. */
public final class PackCompiler {
    private PackCompiler() {}

    /** A pack that may judge work: it has passed the ownership and purity checks. */
    public static CompiledPack compile(PackSource source) {
        Lowering lowering = new Lowering(source);
        try {
            ParsedPack parsed = ParsedPack.of(lowering);
            return Guard.check(
                    generate(parsed, source.digest()), parsed.source(), parsed.claims(), parsed.singleOwner());
        } catch (RulesException refusal) {
            throw lowering.sentences().withDefinitions(refusal);
        }
    }

    /**
     * A mutant or probe of a pack that has passed {@link #compile}. Dropping a condition leaves a field's owner stale,
     * so the guard is skipped, and the manifest lacks what it would have seen. Never cache this or judge work with it.
     */
    public static CompiledPack compileVariant(PackSource source) {
        return generate(ParsedPack.of(new Lowering(source)), source.digest());
    }

    private static CompiledPack generate(ParsedPack parsed, String digest) {
        CodeGenerator.Output code = CodeGenerator.generate(parsed);
        Manifest manifest = new Manifest(digest, parsed.gates(), parsed.rules(), parsed.inputs(), code.models());
        return new CompiledPack(manifest, Bytecode.prepare(code.classes(), parsed.inputs()));
    }
}
