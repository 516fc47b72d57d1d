package org.copra2d.asset;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that has been found, on disk or on the class path. */
sealed interface Location {
    String LFS_POINTER = "version https://git-lfs";

    /** Returns the normalized name with its search path, which is the file's key in the cache. */
    String name();

    InputStream open() throws IOException;

    /** Returns the size in bytes that the file claims to have, or -1. */
    long statedSize() throws IOException;

    /** Reads the whole file. A jar can understate a size, so the read is bounded too. */
    default byte[] read(int maxMegabytes) throws IOException {
        int maxBytes = maxMegabytes << 20;
        if (statedSize() <= maxBytes) {
            try (InputStream in = open()) {
                byte[] bytes = in.readNBytes(maxBytes);
                if (in.read() < 0) {
                    return checkContent(bytes);
                }
            }
        }
        throw new IOException("the file is too large: the limit is " + maxMegabytes + " MB");
    }

    private static byte[] checkContent(byte[] bytes) throws IOException {
        if (bytes.length == 0) {
            throw new IOException("the file is empty");
        }
        if (LFS_POINTER.equals(
                new String(bytes, 0, Math.min(bytes.length, LFS_POINTER.length()), StandardCharsets.ISO_8859_1))) {
            throw new IOException("a Git LFS pointer in place of the file; run 'git lfs pull'");
        }
        return bytes;
    }

    record OnDisk(String name, Path path) implements Location {
        @Override
        public InputStream open() throws IOException {
            try {
                return Files.newInputStream(path);
            } catch (AccessDeniedException denied) {
                throw new IOException("there is no permission to read it", denied);
            }
        }

        @Override
        public long statedSize() throws IOException {
            return Files.size(path);
        }
    }

    record Resource(String name, URL url) implements Location {
        @Override
        public InputStream open() throws IOException {
            return connect().getInputStream();
        }

        @Override
        public long statedSize() throws IOException {
            URLConnection connection = connect();
            long size = connection.getContentLengthLong();
            // Asking for the size opened the file, and only its stream closes it.
            connection.getInputStream().close();
            return size;
        }

        private URLConnection connect() throws IOException {
            URLConnection connection = url.openConnection();
            // A cached connection would keep its jar open, and locked on Windows.
            connection.setUseCaches(false);
            return connection;
        }
    }
}
