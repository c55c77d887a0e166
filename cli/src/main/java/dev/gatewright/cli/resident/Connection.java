package dev.gatewright.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * One launcher's call, whose other end is {@code libexec/resident.pl}. A message is a letter, a length in four bytes, and
 * that many bytes. The launcher offers a command ({@code Q}), and to close the connection then sends it to a cold start.
 * Otherwise this side asks whether to begin ({@code R}), for standard input ({@code I}), and to write standard output or
 * error ({@code O}, {@code E}). The launcher answers each as done ({@code D}) or failed ({@code F}), and exits with the
 * code in {@code X}.
 */
final class Connection {
    private static final int HEAD_BYTES = 5;
    private static final int MAX_MESSAGE_BYTES = 16 << 20;
    private static final int BLOCK_BYTES = 64 << 10;

    private record Message(char kind, ByteBuffer body) {}

    private final SocketChannel channel;
    private final BlockingQueue<Message> answers = new LinkedBlockingQueue<>();

    Connection(SocketChannel channel) {
        this.channel = channel;
    }

    Request request() throws IOException {
        return Request.parse(new String(receive().body().array(), CurrentFolder.NAMES));
    }

    /** Returns only if the launcher has not given up. From then on it will not start cold. */
    void agree() throws IOException {
        send('R', new byte[0]);
        receive();
    }

    /** Takes the launcher's answers until it has exited or been killed. */
    void listen() {
        try {
            while (true) {
                answers.add(receive());
            }
        } catch (IOException ended) {
            // It is no failure: each call ends so.
        }
    }

    void exit(int code) {
        try {
            send('X', Integer.toString(code).getBytes(UTF_8));
        } catch (IOException callerGone) {
            // Nobody is left to tell.
        }
    }

    InputStream in() {
        return new BufferedInputStream(new InputStream() {
            private ByteBuffer block = ByteBuffer.allocate(0);

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                if (!block.hasRemaining()) {
                    block = ByteBuffer.wrap(ask('I', new byte[0]));
                }
                int count = Math.min(length, block.remaining());
                block.get(buffer, offset, count);
                return count == 0 ? -1 : count;
            }
        });
    }

    OutputStream out() {
        return stream('O');
    }

    OutputStream err() {
        return stream('E');
    }

    private OutputStream stream(char kind) {
        return new OutputStream() {
            @Override
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                int end = offset + length;
                for (int from = offset; from < end; from += BLOCK_BYTES) {
                    ask(kind, Arrays.copyOfRange(bytes, from, Math.min(end, from + BLOCK_BYTES)));
                }
            }
        };
    }

    private synchronized byte[] ask(char kind, byte[] bytes) throws IOException {
        send(kind, bytes);
        try {
            Message answer = answers.take();
            if (answer.kind() != 'D') {
                throw new IOException(new String(answer.body().array(), UTF_8));
            }
            return answer.body().array();
        } catch (InterruptedException callerGone) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private void send(char kind, byte[] bytes) throws IOException {
        ByteBuffer message = ByteBuffer.allocate(HEAD_BYTES + bytes.length);
        message.put((byte) kind).putInt(bytes.length).put(bytes).flip();
        while (message.hasRemaining()) {
            channel.write(message);
        }
    }

    private Message receive() throws IOException {
        ByteBuffer head = take(HEAD_BYTES);
        int length = head.getInt(1);
        if (length < 0 || length > MAX_MESSAGE_BYTES) {
            throw new IOException("it is no message of a launcher");
        }
        return new Message((char) head.get(0), take(length));
    }

    private ByteBuffer take(int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes) < 0) {
                throw new EOFException();
            }
        }
        return bytes;
    }
}
