package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.PackClassLoader;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows the compilers the gates that are not compiled again. Like a pack's own loader, it hides the built-in ones. */
final class ReusedClasses extends ClassLoader {
    private static final String FOLDER = CompiledPack.PACKAGE_PREFIX.replace('.', '/');

    private final Map<String, byte[]> classes = new HashMap<>();

    ReusedClasses(Collection<CompiledGate> gates) {
        super(new PackClassLoader(Map.of()));
        gates.forEach(gate -> classes.putAll(gate.classes()));
    }

    /** For Drools, which must see a type as it would have if it had just generated it. */
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = Bytecode.asGenerated(bytesOf(name).orElseThrow(() -> new ClassNotFoundException(name)));
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** For the Java compiler. */
    @Override
    public @Nullable InputStream getResourceAsStream(String path) {
        if (!path.startsWith(FOLDER)) {
            return super.getResourceAsStream(path);
        }
        return bytesOf(path.replace(".class", "").replace('/', '.')).map(ByteArrayInputStream::new).orElse(null);
    }

    private Optional<byte[]> bytesOf(String name) {
        return Optional.ofNullable(classes.get(name)).map(bytes -> BorrowedClasses.bytesOf(name, bytes));
    }
}
