package dev.gatewright.internal.pack;

import java.net.URL;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads one pack's classes. Those of the built-in pack have the same names, and are hidden unless borrowed. */
public final class PackClassLoader extends ClassLoader {
    private static final String FOLDER = CompiledPack.PACKAGE_PREFIX.replace('.', '/');

    private final Map<String, byte[]> classes;

    public PackClassLoader(Map<String, byte[]> classes) {
        super(PackClassLoader.class.getClassLoader());
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(CompiledPack.PACKAGE_PREFIX)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return bytes.length == 0 ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public @Nullable URL getResource(String name) {
        return name.startsWith(FOLDER) ? null : super.getResource(name);
    }
}
