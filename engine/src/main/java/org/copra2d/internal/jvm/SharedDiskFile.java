package org.copra2d.internal.jvm;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.copra2d.file.SharedFile;
import org.jspecify.annotations.Nullable;

/**
 * A shared file on disk. Writers take turns by a lock on NAME.lock, which the system frees when its holder dies. That
 * is why one temporary name, NAME.tmp, is enough, and the next writer clears what a crash left.
 */
public final class SharedDiskFile implements SharedFile {
    /** A file lock belongs to the whole process, and closing any channel on its file may drop it. */
    private static final Object ONE_WRITER_IN_THIS_JVM = new Object();

    private static final int PATIENCE_SECONDS = 5;
    private static final int TRIES_PER_SECOND = 500;

    private final String fullName;

    /** Follows the links afresh for each use, so that replacing the file keeps them. */
    private final Disk.Work<Path> target;

    SharedDiskFile(String fullName, Disk.Work<Path> target) {
        this.fullName = fullName;
        this.target = target;
    }

    /** Opens a file. If it does not exist, it and its folder are made by the first turn. */
    public static SharedFile of(Path file) {
        return new SharedDiskFile(file.toString(), () -> Disk.followLinks(file));
    }

    @Override
    public byte @Nullable [] read(int limit) throws IOException {
        try (InputStream in = Disk.patiently(() -> Files.newInputStream(plainFile()))) {
            return in.readNBytes(limit);
        } catch (NoSuchFileException missing) {
            return null;
        } catch (IOException failed) {
            throw new IOException(Disk.causeOf(failed), failed);
        }
    }

    @Override
    public void locked(Turn turn) throws IOException {
        // A channel refuses an interrupted thread, and a game that is being stopped still wants its last save.
        boolean interrupted = Thread.interrupted();
        try {
            Files.createDirectories(Objects.requireNonNull(plainFile().getParent()));
            synchronized (ONE_WRITER_IN_THIS_JVM) {
                try (FileChannel lock = FileChannel.open(sibling(".lock"), CREATE, WRITE, NOFOLLOW_LINKS)) {
                    acquire(lock);
                    turn.take();
                }
            }
        } catch (IOException failed) {
            throw new IOException(Disk.causeOf(failed), failed);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void replace(byte[] bytes) throws IOException {
        write(bytes, null);
    }

    @Override
    public String replaceDamaged(byte[] bytes) throws IOException {
        int number = 1;
        while (Files.exists(sibling(".damaged-" + number), NOFOLLOW_LINKS)) {
            number++;
        }
        Path aside = sibling(".damaged-" + number);
        write(bytes, aside);
        return aside.toString();
    }

    @Override
    public String toString() {
        return fullName;
    }

    private static void acquire(FileChannel lock) throws IOException {
        for (int tries = 0; lock.tryLock() == null; tries++) {
            if (tries == PATIENCE_SECONDS * TRIES_PER_SECOND) {
                throw new IOException("another process has held it for " + PATIENCE_SECONDS + " seconds");
            }
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1) / TRIES_PER_SECOND);
        }
    }

    private void write(byte[] bytes, @Nullable Path aside) throws IOException {
        Path temporary = sibling(".tmp");
        Disk.patiently(() -> Files.deleteIfExists(temporary));
        WholeFile.replace(plainFile(), temporary, out -> out.write(bytes), aside, true);
    }

    private Path plainFile() throws IOException {
        Path path = target.run();
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException("it is not a plain file");
        }
        return path;
    }

    private Path sibling(String suffix) throws IOException {
        Path path = target.run();
        return path.resolveSibling(path.getFileName() + suffix);
    }
}
