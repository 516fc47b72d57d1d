package org.copra2d.internal.jvm;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** A file that one writer fills bit by bit, for as long as it keeps the stream open. */
public final class ExclusiveFile {
    private ExclusiveFile() {}

    /** Opens a file, or returns null if another writer has it. What it holds stays until the first write. */
    public static @Nullable OutputStream open(Path file) throws IOException {
        // This gives the usual errors. The stream is another kind, which an interrupt does not close.
        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                .close();
        FileOutputStream out = new FileOutputStream(file.toFile(), true);
        try {
            if (!lock(out.getChannel())) {
                out.close();
                return null;
            }
            return new Replacing(out);
        } catch (IOException | RuntimeException failure) {
            out.close();
            throw failure;
        }
    }

    /** Locks a byte that no file has, so that where locks are enforced the file can still be read. */
    private static boolean lock(FileChannel channel) {
        try {
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (OverlappingFileLockException inThisProcess) {
            return false;
        } catch (IOException noLocksOnThisDisk) {
            return true;
        }
    }

    private static final class Replacing extends OutputStream {
        private final FileOutputStream file;
        private boolean emptied;

        Replacing(FileOutputStream file) {
            this.file = file;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            if (!emptied) {
                // A channel closes its file when an interrupted thread uses it.
                boolean interrupted = Thread.interrupted();
                file.getChannel().truncate(0);
                emptied = true;
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
            file.write(bytes, from, count);
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
