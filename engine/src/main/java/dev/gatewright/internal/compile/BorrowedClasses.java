package dev.gatewright.internal.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.pack.BuiltInPack;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An edit leaves most of a pack's classes as the built-in pack has them. Those load several times faster from the class
 * path, where the class-data archive holds them.
 */
final class BorrowedClasses {
    /** A class file has each name as plain text, which one of the constant pool's tags ends. */
    private static final Pattern NAME_IN_A_CLASS_FILE = Pattern.compile("gates/[\\w/$\\x80-\\xff]+");

    private BorrowedClasses() {}

    /** The gates' classes, with no bytes for each that equals the built-in one, as do all that it can reach. */
    static Map<String, byte[]> of(List<CompiledGate> gates) {
        Set<String> builtIn = gates.stream()
                .filter(CompiledGate::isBuiltIn)
                .map(CompiledGate::id)
                .collect(Collectors.toSet());
        Map<String, byte[]> classes = new TreeMap<>();
        for (CompiledGate gate : gates) {
            boolean untouched =
                    gate.isBuiltIn() && builtIn.containsAll(gate.builtAgainst().keySet());
            gate.classes().forEach((name, bytes) -> classes.put(name, untouched ? bytes : bytesOf(name, bytes)));
        }
        return borrow(classes);
    }

    static byte[] bytesOf(String name, byte[] ownOrNone) {
        return ownOrNone.length > 0 ? ownOrNone : BuiltInPack.classFile(name).orElseThrow();
    }

    static Map<String, byte[]> borrow(Map<String, byte[]> classes) {
        Map<String, Set<String>> unchanged = new HashMap<>();
        classes.forEach((name, bytes) -> {
            if (bytes.length == 0
                    || Arrays.equals(bytes, BuiltInPack.classFile(name).orElse(null))) {
                unchanged.put(name, namedIn(bytes, classes.keySet()));
            }
        });
        boolean shrank = true;
        while (shrank) {
            shrank = unchanged.values().removeIf(named -> !unchanged.keySet().containsAll(named));
        }
        Map<String, byte[]> borrowing = new TreeMap<>(classes);
        unchanged.keySet().forEach(name -> borrowing.put(name, new byte[0]));
        return borrowing;
    }

    private static Set<String> namedIn(byte[] classFile, Set<String> classes) {
        return NAME_IN_A_CLASS_FILE
                .matcher(new String(classFile, ISO_8859_1))
                .results()
                .map(name -> new String(name.group().replace('/', '.').getBytes(ISO_8859_1), UTF_8))
                .filter(classes::contains)
                .collect(Collectors.toSet());
    }
}
