package dev.gatewright.errors;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file, a fact or a setting cannot be read, written or understood. */
public class InputException extends GatewrightException {
    /** One problem; see {@link Problem} for the three parts. */
    public InputException(String place, String problem, String fix) {
        this(new Problem(place, problem, fix), null);
    }

    /** One problem, and the failure behind it. */
    public InputException(Problem problem, @Nullable Throwable cause) {
        super(List.of(problem), cause);
    }

    /** The error for a file that could not be read. */
    public static InputException unreadable(String place, IOException cause) {
        if (cause instanceof CharacterCodingException) {
            return new InputException(new Problem(place, "it is not UTF-8 or UTF-16 text", "save it as UTF-8"), cause);
        }
        String fix = cause instanceof FileSystemException ? "check the path" : "check that the file is whole";
        return new InputException(new Problem(place, "cannot read it: " + reason(cause), fix), cause);
    }

    /** The error for a file that could not be written. */
    public static InputException unwritable(String place, IOException cause) {
        String fix = "check that its folder is writable and the disk has room";
        return new InputException(new Problem(place, "cannot write it: " + reason(cause), fix), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof EOFException) {
            return "it ends too soon";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            return cause.getMessage() + " is a file, where a folder is needed";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        // A library may end its sentence, and the fix follows this one.
        return Objects.requireNonNullElse(reason, cause.getClass().getSimpleName())
                .replaceFirst("\\.$", "");
    }
}
