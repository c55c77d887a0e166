package dev.gatewright.cli.resident;

import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;

/**
 * Moves this process to a caller's working folder, so that a path stays as it was typed in every message, fact and
 * digest. Java has no {@code chdir}, so this sets the folder that its file system resolves relative paths against, as
 * {@code -Duser.dir} does at the start. A {@code java.io.File} does not follow, so the product makes one only of an
 * absolute path.
 */
final class CurrentFolder {
    /** That of file names and arguments. */
    static final Charset NAMES = Charset.forName(System.getProperty("sun.jnu.encoding"));

    private final FileSystem files = FileSystems.getDefault();
    private final Field folder = field("defaultDirectory");
    private final Field resolves = field("needToResolveAgainstDefaultDirectory");

    /** For every thread. */
    void moveTo(Path absolute) {
        try {
            folder.set(files, absolute.toString().getBytes(NAMES));
            resolves.setBoolean(files, true);
        } catch (IllegalAccessException refused) {
            throw unsupported(refused);
        }
    }

    private Field field(String name) {
        try {
            Field field = Class.forName("sun.nio.fs.UnixFileSystem").getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (ReflectiveOperationException missing) {
            throw unsupported(missing);
        }
    }

    private static LinkageError unsupported(Exception cause) {
        return new LinkageError("Java " + Runtime.version() + " cannot change its working folder", cause);
    }
}
