package org.copra2d.prefs;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A file that is only ever replaced whole. The new bytes go to NAME.tmp, reach the disk, and are then renamed over NAME,
 * so a reader or a crash meets the old file or the new. Writers take turns by a lock on NAME.lock, which the system
 * frees when its holder dies. That is why one temporary name is enough, and the next writer clears what a crash left.
 */
final class SafeFile {
    /** A file lock belongs to the whole process, and closing any channel on its file may drop it. */
    private static final Object ONE_WRITER_IN_THIS_JVM = new Object();

    private static final int PATIENCE_SECONDS = 5;
    private static final int TRIES_PER_SECOND = 500;
    private static final int MAX_LINKS = 40;

    /** What is done while the lock is held. */
    interface Turn {
        void take() throws IOException;
    }

    private final Path path;

    /** Follows symbolic links, so that replacing the file keeps them. */
    SafeFile(Path absolute) throws IOException {
        Path target = absolute;
        for (int i = 0; i < MAX_LINKS && Files.isSymbolicLink(target); i++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        path = target;
    }

    /** Returns at most {@code limit} bytes, or null if there is no file. */
    byte @Nullable [] read(int limit) throws IOException {
        try {
            if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
                throw new IOException("it is not a plain file");
            }
            try (InputStream in = Files.newInputStream(path)) {
                return in.readNBytes(limit);
            }
        } catch (NoSuchFileException missing) {
            return null;
        }
    }

    /** Makes the folder if need be, and runs {@code turn} while no other thread or process writes the file. */
    void locked(Turn turn) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException("it is not a plain file");
        }
        if (!Files.isDirectory(folder())) {
            Files.createDirectories(folder());
        }
        // A channel refuses an interrupted thread, and a game that is being stopped still wants its last save.
        boolean interrupted = Thread.interrupted();
        synchronized (ONE_WRITER_IN_THIS_JVM) {
            try (FileChannel lock = FileChannel.open(sibling(".lock"), CREATE, WRITE)) {
                for (int tries = 0; lock.tryLock() == null; tries++) {
                    if (tries == PATIENCE_SECONDS * TRIES_PER_SECOND) {
                        throw new IOException("another process has held it for " + PATIENCE_SECONDS + " seconds");
                    }
                    LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1) / TRIES_PER_SECOND);
                }
                turn.take();
            } finally {
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }

    /** Returns the first name for a damaged file that is not taken. Call it in a turn. */
    Path freeNameAside() {
        int number = 1;
        while (Files.exists(sibling(".damaged-" + number), NOFOLLOW_LINKS)) {
            number++;
        }
        return sibling(".damaged-" + number);
    }

    /** Replaces the file, and keeps the old one as {@code aside} if that is given. Call it in a turn. */
    void replace(byte[] bytes, @Nullable Path aside) throws IOException {
        boolean exists = Files.exists(path);
        if (exists && !Files.isWritable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        Path temporary = sibling(".tmp");
        Files.deleteIfExists(temporary);
        try {
            try (FileChannel out = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
                if (exists) {
                    copyPermissions(temporary);
                }
                ByteBuffer left = ByteBuffer.wrap(bytes);
                while (left.hasRemaining()) {
                    out.write(left);
                }
                out.force(true);
            }
            if (aside != null) {
                keepAs(aside);
            }
            Files.move(temporary, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
        try (FileChannel entries = FileChannel.open(folder(), READ)) {
            entries.force(true);
        } catch (IOException notEverywhere) {
            // Windows cannot open a folder. The new file is in place all the same.
        }
    }

    private void copyPermissions(Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (view != null && !view.readAttributes().permissions().equals(Files.getPosixFilePermissions(to))) {
            Files.setPosixFilePermissions(to, view.readAttributes().permissions());
        }
    }

    /** A second link leaves no moment without a file under the usual name. Neither call replaces a file. */
    private void keepAs(Path aside) throws IOException {
        try {
            Files.createLink(aside, path);
        } catch (IOException | UnsupportedOperationException noLinks) {
            Files.move(path, aside);
        }
    }

    private Path folder() {
        return Objects.requireNonNull(path.getParent());
    }

    private Path sibling(String suffix) {
        return path.resolveSibling(path.getFileName() + suffix);
    }
}
