package dev.gatewright.input;

import dev.gatewright.errors.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;

/**
 * A stream's bytes in a temporary file, which the system frees once this is collected or the process ends. They go
 * through {@link RandomAccessFile}, since an interrupt of one reader would close a channel for all of them.
 */
final class Spool {
    private static final int BLOCK_BYTES = 64 * 1024;

    private final RandomAccessFile file;

    private Spool(RandomAccessFile file) {
        this.file = file;
    }

    static Spool of(byte[] start, InputStream rest) throws IOException {
        Spool spool = new Spool(namelessFile());
        try {
            for (byte[] block = start; block.length > 0; block = rest.readNBytes(BLOCK_BYTES)) {
                spool.append(block);
            }
            return spool;
        } catch (IOException | RuntimeException failure) {
            spool.file.close();
            throw failure;
        }
    }

    private static RandomAccessFile namelessFile() {
        try {
            File name =
                    Files.createTempFile("gatewright", null).toAbsolutePath().toFile();
            try {
                return new RandomAccessFile(name, "rw");
            } finally {
                // Windows does not delete an open file.
                if (!name.delete()) {
                    name.deleteOnExit();
                }
            }
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    private void append(byte[] block) {
        try {
            file.write(block);
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    private static InputException unwritable(IOException failure) {
        return InputException.unwritable(System.getProperty("java.io.tmpdir"), failure);
    }

    private synchronized int readAt(long position, byte[] buffer, int offset, int length) throws IOException {
        file.seek(position);
        return file.read(buffer, offset, length);
    }

    /** From the first byte. Any number of these may be open at once. */
    InputStream open() {
        return new InputStream() {
            private long position;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = readAt(position, buffer, offset, length);
                position += Math.max(count, 0);
                return count;
            }
        };
    }
}
