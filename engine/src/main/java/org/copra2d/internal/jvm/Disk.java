package org.copra2d.internal.jvm;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.copra2d.file.Folder.Kind;

/** Reads paths, and words the JDK's failures, which often give only a path as the message and the cause as the class. */
public final class Disk {
    static final String BAD_NAME = "not a file name on this system or in its locale";

    private static final int MAX_LINKS = 40;
    private static final int MAX_TRIES = 200;
    private static final long RETRY_NANOS = 10_000_000;

    /** Work with files. */
    interface Work<T> {
        T run() throws IOException;
    }

    private Disk() {}

    /** Does the work, and gives what it throws a message in plain words. */
    static <T> T worded(Work<T> work) throws IOException {
        try {
            return work.run();
        } catch (InvalidPathException unusable) {
            throw new IOException(BAD_NAME, unusable);
        } catch (UncheckedIOException failed) {
            throw new IOException(causeOf(Objects.requireNonNull(failed.getCause())), failed);
        } catch (FileSystemException failed) {
            throw new IOException(causeOf(failed), failed);
        }
    }

    /**
     * Does work that opens, renames or deletes a file. Windows refuses that while another program, such as a virus
     * scanner, has the file open, so there it is tried for about two seconds.
     */
    static <T> T patiently(Work<T> work) throws IOException {
        return File.separatorChar == '\\' ? retrying(work, () -> LockSupport.parkNanos(RETRY_NANOS)) : work.run();
    }

    static <T> T retrying(Work<T> work, Runnable pause) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                return work.run();
            } catch (NoSuchFileException | FileAlreadyExistsException lasting) {
                throw lasting;
            } catch (FileSystemException refused) {
                if (tries == MAX_TRIES) {
                    throw new IOException(causeOf(refused) + ", or another program has it open", refused);
                }
                pause.run();
            }
        }
    }

    /** Returns the cause of a failure in plain words. */
    public static String causeOf(IOException failure) {
        if (failure instanceof AccessDeniedException denied) {
            return "permission is denied for " + denied.getFile();
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is in the way";
        }
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? failure.toString() : reason;
    }

    /** Tells whether anything is there, a device too. */
    public static boolean exists(Path path) {
        return Files.exists(path);
    }

    /** Tells what is there. */
    public static Kind kind(Path path) {
        return Files.isRegularFile(path) ? Kind.FILE : Files.isDirectory(path) ? Kind.FOLDER : Kind.NONE;
    }

    /** Returns the number of bytes in a plain file. */
    public static long size(Path path) throws IOException {
        return Files.size(plainFile(path));
    }

    /** Opens a plain file. */
    public static InputStream open(Path path) throws IOException {
        return Files.newInputStream(plainFile(path));
    }

    static List<String> list(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        }
    }

    /** Refuses a folder, and such things as a pipe, which would block its reader. A missing file passes. */
    static Path plainFile(Path path) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException(Files.isDirectory(path) ? "it is a folder" : "it is not a plain file");
        }
        return path;
    }

    /** Returns where a path leads once every link is followed, whether or not anything is there. */
    static Path followLinks(Path path) throws IOException {
        Path head = path.toAbsolutePath();
        Path tail = head.getFileSystem().getPath("");
        int links = 0;
        while (!Files.exists(head)) {
            Path parent = head.getParent();
            if (Files.isSymbolicLink(head)) {
                if (++links > MAX_LINKS) {
                    throw new IOException("its links go round in a circle");
                }
                head = head.resolveSibling(Files.readSymbolicLink(head));
            } else if (parent == null || head.endsWith("..")) {
                // The system finds no way back out of a folder that is not there.
                throw new NoSuchFileException(path.toString());
            } else {
                tail = head.getFileName().resolve(tail);
                head = parent;
            }
        }
        return head.toRealPath().resolve(tail).normalize();
    }
}
