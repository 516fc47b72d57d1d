package org.copra2d.internal.jvm;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The one way in which a file is replaced. The new bytes go beside it under another name, reach the disk, and are then
 * renamed over it, so a reader or a crash meets the old file or the new. Links to it and its permissions are kept.
 */
public final class WholeFile {
    /** Writes a file's bytes, and leaves the stream open. */
    public interface Content {
        /** Writes them to {@code out}, which is not buffered. */
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /**
     * Makes or replaces a file.
     *
     * @throws IOException whose message is the cause in plain words, without the file's name
     */
    public static void write(Path file, Content content) throws IOException {
        write(file, content, true);
    }

    /** Without {@code sync} nothing waits for the disk, and only the system's own crash can then lose the new bytes. */
    static void write(Path file, Content content, boolean sync) throws IOException {
        Disk.worded(() -> {
            Path target = Disk.followLinks(Disk.plainFile(file));
            Path folder = target.getParent();
            if (folder == null || !Files.isDirectory(folder)) {
                throw new IOException("there is no folder " + folder);
            }
            replace(target, folder.resolve("." + UUID.randomUUID() + ".part"), content, null, sync);
            return target;
        });
    }

    /** Replaces a path that is no link by way of {@code temporary}, and keeps the old file as {@code aside} if given. */
    static void replace(Path file, Path temporary, Content content, @Nullable Path aside, boolean sync)
            throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        // A channel refuses an interrupted thread, and a game that is being stopped still wants its last save.
        boolean interrupted = Thread.interrupted();
        try {
            try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
                if (exists) {
                    copyPermissions(file, temporary);
                }
                content.writeTo(Channels.newOutputStream(channel));
                if (sync) {
                    channel.force(true);
                }
            }
            if (aside != null) {
                keepAs(file, aside);
            }
            Disk.patiently(() -> Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE));
            if (sync) {
                syncFolder(file);
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            Files.deleteIfExists(temporary);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (view != null && !view.readAttributes().permissions().equals(Files.getPosixFilePermissions(to))) {
            Files.setPosixFilePermissions(to, view.readAttributes().permissions());
        }
    }

    /** A second link leaves no moment without a file under the usual name. Neither call replaces a file. */
    private static void keepAs(Path file, Path aside) throws IOException {
        try {
            Files.createLink(aside, file);
        } catch (IOException | UnsupportedOperationException noLinks) {
            Disk.patiently(() -> Files.move(file, aside));
        }
    }

    /** Waits until a file that was written without {@code sync} is on the disk. */
    static void sync(Path file) {
        try (FileChannel channel = FileChannel.open(file, WRITE)) {
            channel.force(true);
        } catch (IOException goneOrBusy) {
            // The system then writes it out in its own time.
        }
        syncFolder(file);
    }

    private static void syncFolder(Path file) {
        try (FileChannel entries = FileChannel.open(file.resolveSibling("."), READ)) {
            entries.force(true);
        } catch (IOException notEverywhere) {
            // Windows cannot open a folder. The new file is in place all the same.
        }
    }
}
