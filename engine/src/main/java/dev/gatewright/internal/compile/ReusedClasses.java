package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.PackClassLoader;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows the compilers the gates that are not compiled again. Like a pack's own loader, it hides the built-in ones. */
final class ReusedClasses extends ClassLoader {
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

    /** For the Java compiler, which Drools also runs through a loader of its own that asks only for URLs. */
    @Override
    protected @Nullable URL findResource(String path) {
        return bytesOf(path.replace(".class", "").replace('/', '.'))
                .map(bytes -> urlOf(path, bytes))
                .orElse(null);
    }

    private static URL urlOf(String path, byte[] bytes) {
        URLStreamHandler inMemory = new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(bytes);
                    }
                };
            }
        };
        try {
            return new URL("memory", "", -1, path, inMemory);
        } catch (MalformedURLException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private Optional<byte[]> bytesOf(String name) {
        return Optional.ofNullable(classes.get(name)).map(bytes -> BorrowedClasses.bytesOf(name, bytes));
    }
}
