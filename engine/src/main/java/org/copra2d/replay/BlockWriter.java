package org.copra2d.replay;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32;
import org.copra2d.platform.BackgroundWork;
import org.jspecify.annotations.Nullable;

/**
 * Packs entries into blocks and gets them to the file, whatever becomes of the game's thread.
 *
 * <p>Background work writes what has gathered four times a second, and once more as the program exits, so a
 * game that hangs, stops drawing or exits loses nothing and one that is killed loses a quarter of a second. The game's
 * thread touches the disk only when it runs far ahead of it. Blocks end between entries and hold about a second, so a
 * file that is cut anywhere is whole up to about there. After a failure nothing more is written.
 *
 * <p>{@code disk} is locked before {@code this}, which guards the buffers and is never held during a write.
 */
final class BlockWriter {
    private static final double FLUSH_SECONDS = 0.25;
    private static final int BLOCK_BYTES = 512;
    private static final int BACKLOG_BYTES = 1 << 20;

    private final OutputStream file;
    private final int maxBytes;
    private final Object disk = new Object();
    private final CRC32 crc = new CRC32();
    private final Encoder open = new Encoder();
    private final Encoder sealed = new Encoder();
    private final Encoder writing = new Encoder();
    private BackgroundWork.@Nullable Task flusher;
    private long fileBytes;
    private volatile boolean held;
    private volatile @Nullable IOException failure;

    /**
     * Takes over {@code file}, and has the preamble and the header written before it returns. If it is {@code held},
     * nothing is written until {@link #release}.
     */
    BlockWriter(OutputStream file, int maxBytes, Encoder header, boolean held) {
        this.held = held;
        this.file = file;
        this.maxBytes = maxBytes;
        byte[] preamble = Format.preamble();
        sealed.bytes(preamble, preamble.length);
        take(header);
        flush();
    }

    /** Starts to write in the background, until {@link #close}. */
    void start(BackgroundWork background) {
        flusher = background.repeat("copra-recorder", FLUSH_SECONDS, this::flush);
    }

    void release() {
        held = false;
    }

    /** Takes whole entries, and empties their buffer. */
    void take(Encoder entries) {
        boolean behind;
        synchronized (this) {
            open.bytes(entries.array(), entries.size());
            if (open.size() >= BLOCK_BYTES) {
                seal();
            }
            behind = sealed.size() >= BACKLOG_BYTES;
        }
        entries.clear();
        if (behind) {
            flush();
        }
    }

    @Nullable
    IOException failure() {
        return failure;
    }

    void close() {
        synchronized (disk) {
            flush();
            try {
                file.close();
            } catch (IOException failed) {
                fail(failed);
            }
        }
        if (flusher != null) {
            flusher.cancel();
        }
    }

    /** Writes all that has been taken, unless it is held. */
    void flush() {
        if (held) {
            return;
        }
        synchronized (disk) {
            synchronized (this) {
                seal();
                writing.bytes(sealed.array(), sealed.size());
                sealed.clear();
            }
            if (failure == null && writing.size() > 0) {
                write();
            }
            writing.clear();
        }
    }

    private void write() {
        int fitting = (int) Math.min(writing.size(), maxBytes - fileBytes);
        fileBytes += fitting;
        try {
            file.write(writing.array(), 0, fitting);
        } catch (IOException failed) {
            fail(failed);
        }
        if (fitting < writing.size()) {
            fail(new IOException("it has reached the limit of " + maxBytes + " bytes"));
        }
    }

    private void fail(IOException failed) {
        if (failure == null) {
            failure = failed;
        }
    }

    private void seal() {
        int length = open.size();
        if (length > 0) {
            // The CRC runs on from block to block, so that one that is lost or out of place shows too.
            crc.update(open.array(), 0, length);
            sealed.i32(length).i32(~length).bytes(open.array(), length).i32((int) crc.getValue());
            open.clear();
        }
    }
}
