package dev.gatewright.internal.pack;

import java.net.URL;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Loads one pack's classes. Those of the built-in pack have the same names, and are hidden unless borrowed. */
public final class PackClassLoader extends ClassLoader {
    private static final String FOLDER = CompiledPack.PACKAGE_PREFIX.replace('.', '/');

    /** Drools tries each name of a rule in every imported package, three times over, and each try searches every jar. */
    private static final Set<String> NOT_ON_THE_CLASS_PATH = ConcurrentHashMap.newKeySet();

    private final Map<String, byte[]> classes;

    public PackClassLoader(Map<String, byte[]> classes) {
        super(PackClassLoader.class.getClassLoader());
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(CompiledPack.PACKAGE_PREFIX)) {
            return fromClassPath(name);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new Absent(name);
        }
        return bytes.length == 0 ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public @Nullable URL getResource(String name) {
        return name.startsWith(FOLDER) ? null : super.getResource(name);
    }

    private Class<?> fromClassPath(String name) throws ClassNotFoundException {
        if (NOT_ON_THE_CLASS_PATH.contains(name)) {
            throw new Absent(name);
        }
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException absent) {
            NOT_ON_THE_CLASS_PATH.add(name);
            throw absent;
        }
    }

    /** Has no stack trace, which would cost more than the search. */
    private static final class Absent extends ClassNotFoundException {
        Absent(String name) {
            super(name);
        }

        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }
}
