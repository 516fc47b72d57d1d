package org.copra2d.lua;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/** The one folder, on disk or on the class path, whose files a script may read. */
final class GameFolder {
    private static final int MAX_MEGABYTES = 16;
    private static final int MAX_SEARCH_PATHS = 100;

    private final @Nullable Path root;
    private final String prefix;
    private final ClassLoader loader =
            requireNonNullElse(Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
    private final List<String> searchPaths = new ArrayList<>();

    /** Told the name of each script that is looked for, and its bytes, or null if it is not there. */
    BiConsumer<String, byte @Nullable []> onScript = (name, bytes) -> {};

    private GameFolder(@Nullable Path root, String prefix) {
        this.root = root;
        this.prefix = prefix;
    }

    static GameFolder onDisk(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                throw new IllegalArgumentException("folder must be a folder that exists, but is " + folder);
            }
            Path root = folder.toRealPath();
            return new GameFolder(root, root + "/");
        } catch (IOException unreadable) {
            throw new IllegalArgumentException("folder cannot be read: " + folder, unreadable);
        }
    }

    static GameFolder onClassPath(String folder) {
        String name = inside(folder.replaceFirst("^/+", ""));
        if (name.isEmpty()) {
            throw new IllegalArgumentException("folder must not be the whole class path, but is '" + folder + "'");
        }
        return new GameFolder(null, name + "/");
    }

    void addSearchPath(String folder, boolean first) {
        String name = inside(folder);
        if (searchPaths.contains(name) && !first) {
            return;
        }
        if (!searchPaths.remove(name) && searchPaths.size() == MAX_SEARCH_PATHS) {
            throw new IllegalStateException("there may be at most " + MAX_SEARCH_PATHS + " search paths");
        }
        searchPaths.add(first ? 0 : searchPaths.size(), name);
    }

    void clearSearchPaths() {
        searchPaths.clear();
    }

    /** Returns the name, from the folder, of the file that a name means, or null if there is none. */
    @Nullable
    String find(String name) {
        return places(name).stream().filter(this::exists).findFirst().orElse(null);
    }

    /** Returns the name by which the Director's assets load a file. */
    String assetName(String name) {
        String found = find(name);
        if (found == null) {
            throw new IllegalArgumentException(missing(name));
        }
        return prefix + found;
    }

    /** Refuses a picture that a sheet or a font has named, if that is outside the folder. */
    void checkInside(Texture texture) {
        String name = texture.getName();
        String start = prefix.replace('\\', '/');
        if (!name.startsWith(start) || !exists(inside(name.substring(start.length())))) {
            throw outside(name);
        }
    }

    String missing(String name) {
        return "there is no file '" + name + "' in " + prefix + (root == null ? " on the class path" : "");
    }

    /** Returns the name that a script was found under and its bytes, or null. */
    Object @Nullable [] readScript(String name) {
        for (String place : places(name)) {
            byte[] bytes = read(place);
            onScript.accept(place, bytes);
            if (bytes != null) {
                return new Object[] {place, bytes};
            }
        }
        return null;
    }

    /** Reads a file by its name from the folder, or returns null if it is not there. */
    byte @Nullable [] read(String place) {
        if (!exists(place)) {
            return null;
        }
        try (InputStream in = open(place)) {
            byte[] bytes = in.readNBytes(MAX_MEGABYTES << 20);
            if (in.read() >= 0) {
                throw new IllegalArgumentException(
                        "'" + place + "' is too large: the limit is " + MAX_MEGABYTES + " MB");
            }
            return bytes;
        } catch (IOException failed) {
            throw new IllegalArgumentException("'" + place + "' cannot be read: " + failed, failed);
        }
    }

    private List<String> places(String name) {
        List<String> places = new ArrayList<>();
        String plain = inside(name);
        searchPaths.forEach(folder -> places.add(inside("./" + folder + "/" + plain)));
        places.add(plain);
        return places;
    }

    private InputStream open(String place) throws IOException {
        if (root != null) {
            return Files.newInputStream(root.resolve(place));
        }
        URLConnection connection =
                requireNonNull(loader.getResource(prefix + place)).openConnection();
        // A cached connection would keep its jar open.
        connection.setUseCaches(false);
        return connection.getInputStream();
    }

    private boolean exists(String place) {
        if (root == null) {
            return !place.isEmpty() && loader.getResource(prefix + place) != null;
        }
        try {
            Path real = root.resolve(place).toRealPath();
            if (!real.startsWith(root)) {
                throw outside(place);
            }
            return Files.isRegularFile(real);
        } catch (IOException | InvalidPathException notThere) {
            return false;
        }
    }

    /** Returns a relative name with forward slashes and no dots for folders. */
    private static String inside(String name) {
        String slashed = name.replace('\\', '/');
        if (slashed.startsWith("/") || slashed.contains(":")) {
            throw outside(name);
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : slashed.split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    throw outside(name);
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    private static IllegalArgumentException outside(String name) {
        return new IllegalArgumentException("'" + name + "' is outside the game's folder");
    }
}
