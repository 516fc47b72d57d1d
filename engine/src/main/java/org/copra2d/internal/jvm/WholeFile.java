package org.copra2d.internal.jvm;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all: beside it under another name, and then over it. */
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
        try {
            replace(file, content);
        } catch (AccessDeniedException denied) {
            throw new IOException("permission is denied", denied);
        } catch (FileSystemException refusal) {
            throw new IOException(
                    refusal.getReason() != null ? refusal.getReason() : "its folder takes no new files", refusal);
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not a plain file");
        }
        // The move must replace what a link points to, not the link.
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path folder = target.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new IOException("there is no folder " + folder);
        }
        Path part = folder.resolve("." + UUID.randomUUID() + ".part");
        try {
            try (FileChannel channel =
                    FileChannel.open(part, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(false);
            }
            Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }
}
