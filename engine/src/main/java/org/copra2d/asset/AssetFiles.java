package org.copra2d.asset;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds a file by name, first on disk and then on the class path, and reads it whole. */
final class AssetFiles {
    private static final int MAX_MEGABYTES = 256;
    private static final int MAX_BYTES = MAX_MEGABYTES << 20;
    private static final String LFS_POINTER = "version https://git-lfs";

    private final ClassLoader loader = Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());

    /** Returns the one spelling of a name that works on every system, which is also its key in a cache. */
    static String normalize(String name) {
        String slashed = Objects.requireNonNull(name, "name").replace('\\', '/').replace("/./", "/");
        return slashed.startsWith("./") ? slashed.substring(2) : slashed;
    }

    /** Reads the file that has this normalized name, or throws with the cause. */
    byte[] read(String name) throws IOException {
        byte[] bytes = find(name);
        if (bytes.length == 0) {
            throw new IOException("the file is empty");
        }
        if (LFS_POINTER.equals(
                new String(bytes, 0, Math.min(bytes.length, LFS_POINTER.length()), StandardCharsets.ISO_8859_1))) {
            throw new IOException("a Git LFS pointer in place of the file; run 'git lfs pull'");
        }
        return bytes;
    }

    private byte[] find(String name) throws IOException {
        Path path = pathOf(name);
        if (path != null && Files.isRegularFile(path)) {
            try (InputStream in = Files.newInputStream(path)) {
                return readAll(in, Files.size(path));
            } catch (AccessDeniedException denied) {
                throw new IOException("there is no permission to read it", denied);
            }
        }
        URL resource = loader.getResource(name.startsWith("/") ? name.substring(1) : name);
        if (resource != null && !name.isEmpty()) {
            URLConnection connection = resource.openConnection();
            // A cached connection would keep its jar open, and locked on Windows.
            connection.setUseCaches(false);
            try (InputStream in = connection.getInputStream()) {
                return readAll(in, connection.getContentLengthLong());
            }
        }
        if (path == null) {
            throw new IOException("not a file name on this system, and not on the class path");
        }
        throw new IOException(
                Files.exists(path)
                        ? "a folder or a device, not a file"
                        : "not found at " + path.toAbsolutePath() + " or on the class path");
    }

    /** A jar can understate a size, so the read is bounded too. */
    private static byte[] readAll(InputStream in, long statedSize) throws IOException {
        if (statedSize <= MAX_BYTES) {
            byte[] bytes = in.readNBytes(MAX_BYTES);
            if (in.read() < 0) {
                return bytes;
            }
        }
        throw new IOException("the file is too large: the limit is " + MAX_MEGABYTES + " MB");
    }

    private static @Nullable Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException notOnThisSystem) {
            return null;
        }
    }
}
