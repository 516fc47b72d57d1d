package org.copra2d.internal.jvm;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.Objects;
import org.copra2d.file.Folder.Kind;
import org.jspecify.annotations.Nullable;

/** A file or a folder that a class loader has found. */
record Resource(ClassLoader loader, String name, URL url) {
    /** Returns the loader that sees the calling game's resources. */
    static ClassLoader currentLoader() {
        return Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
    }

    static @Nullable Resource find(ClassLoader loader, String name) {
        URL url = name.isEmpty() ? null : loader.getResource(name);
        return url == null ? null : new Resource(loader, name, url);
    }

    /** Returns the path of a URL that is on disk as it stands, and null for one in a jar or anywhere else. */
    static @Nullable Path pathOf(URL url) {
        try {
            return url.getProtocol().equals("file") ? Path.of(url.toURI()) : null;
        } catch (URISyntaxException | IllegalArgumentException unescaped) {
            return new File(url.getPath()).toPath();
        }
    }

    Kind kind() {
        Path path = pathOf(url);
        if (path != null) {
            return Disk.kind(path);
        }
        return loader.getResource(name + "/") == null ? Kind.FILE : Kind.FOLDER;
    }

    InputStream open() throws IOException {
        return Disk.worded(() -> connect().getInputStream());
    }

    long size() throws IOException {
        URLConnection connection = connect();
        long size = connection.getContentLengthLong();
        // Asking for the size opened the file, and only its stream closes it.
        connection.getInputStream().close();
        return size;
    }

    private URLConnection connect() throws IOException {
        Kind kind = kind();
        if (kind != Kind.FILE) {
            throw new IOException(kind == Kind.FOLDER ? "it is a folder" : "it is not a plain file");
        }
        URLConnection connection = url.openConnection();
        // A cached connection would keep its jar open, and locked on Windows.
        connection.setUseCaches(false);
        return connection;
    }
}
