package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.CompiledPack;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * An edit leaves most of a pack's thousand classes as the built-in pack has them. Those load several times faster from
 * the class path, where the class-data archive holds them.
 */
public final class BorrowedClasses {
    private BorrowedClasses() {}

    /** Borrows each class that equals the built-in one, as do all the pack's classes that it can reach. */
    public static CompiledPack in(CompiledPack pack) {
        Map<String, Set<String>> unchanged = new HashMap<>();
        pack.classes().forEach((name, bytes) -> {
            if (Arrays.equals(bytes, BuiltInPack.classFile(name).orElse(null))) {
                unchanged.put(name, packClassesNamedIn(bytes));
            }
        });
        boolean shrank = true;
        while (shrank) {
            shrank = unchanged.values().removeIf(named -> !unchanged.keySet().containsAll(named));
        }
        Map<String, byte[]> classes = new TreeMap<>(pack.classes());
        unchanged.keySet().forEach(name -> classes.put(name, new byte[0]));
        return new CompiledPack(pack.manifest(), classes);
    }

    private static Set<String> packClassesNamedIn(byte[] classFile) {
        Set<String> named = new HashSet<>();
        Remapper collector = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String internalName) {
                named.add(internalName.replace('/', '.'));
                return internalName;
            }
        };
        new ClassReader(classFile).accept(new ClassRemapper(new ClassWriter(0), collector), 0);
        named.removeIf(name -> !name.startsWith(CompiledPack.PACKAGE_PREFIX));
        return named;
    }
}
