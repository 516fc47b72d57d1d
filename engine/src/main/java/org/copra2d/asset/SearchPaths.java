package org.copra2d.asset;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Finds a file by name: in each search path and then as it stands, each time on the class path and on disk. */
final class SearchPaths {
    private final ClassLoader loader = Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
    private final CopyOnWriteArrayList<String> folders = new CopyOnWriteArrayList<>();

    /** Returns the one spelling of a name that works on every system and inside a jar. */
    static String normalize(String name) {
        String slashed = Objects.requireNonNull(name, "name is null").replace('\\', '/');
        List<String> parts = new ArrayList<>();
        for (String part : slashed.split("/", -1)) {
            if (part.equals("..")
                    && !parts.isEmpty()
                    && !parts.get(parts.size() - 1).equals("..")) {
                parts.remove(parts.size() - 1);
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        String root = slashed.startsWith("//") ? "//" : slashed.startsWith("/") ? "/" : "";
        return root + String.join("/", parts);
    }

    /** Returns the normalized name of what {@code relative} means inside the file {@code name}. */
    static String beside(String name, String relative) {
        // A path that starts at a root must not lead a file's reader to a network share or away from the game's files.
        return normalize(name.substring(0, name.lastIndexOf('/') + 1) + "./" + relative);
    }

    void add(String folder) {
        folders.addIfAbsent(normalize(folder));
    }

    /** Finds a normalized name in the search paths or as it stands, or throws with where it was looked for. */
    Location search(String name) throws IOException {
        List<String> places = new ArrayList<>();
        if (!isAbsolute(name)) {
            folders.forEach(folder -> places.add(normalize(folder.isEmpty() ? name : folder + "/" + name)));
        }
        places.add(name);
        return firstOf(places);
    }

    /** Finds the first of these normalized names. Only if none is there is the case of an extension overlooked. */
    Location firstOf(List<String> places) throws IOException {
        Set<String> spellings = new LinkedHashSet<>(places);
        for (String place : places) {
            int dot = place.lastIndexOf('.');
            if (dot > place.lastIndexOf('/')) {
                spellings.add(place.substring(0, dot) + place.substring(dot).toLowerCase(Locale.ROOT));
                spellings.add(place.substring(0, dot) + place.substring(dot).toUpperCase(Locale.ROOT));
            }
        }
        for (String spelling : spellings) {
            Location found = find(spelling);
            if (found != null) {
                return found;
            }
        }
        throw new IOException(whyMissing(places));
    }

    /** What is packed with a game comes before the current folder, which is wherever the player happened to start it. */
    private @Nullable Location find(String name) {
        Path path = pathOf(name);
        Location onDisk = path != null && Files.isRegularFile(path) ? new Location.OnDisk(name, path) : null;
        if (onDisk != null && isAbsolute(name)) {
            return onDisk;
        }
        String resource = name.replaceFirst("^/+", "");
        URL url = resource.isEmpty() ? null : loader.getResource(resource);
        return url == null ? onDisk : new Location.Resource(resource, url);
    }

    private static String whyMissing(List<String> places) {
        Set<String> tried = new LinkedHashSet<>();
        for (String place : places) {
            Path path = pathOf(place);
            if (path == null) {
                return "not a file name on this system or in its locale, and not on the class path";
            }
            if (Files.exists(path)) {
                return "a folder or a device, not a file";
            }
            tried.add(path.toAbsolutePath().toString());
        }
        return "not found at " + String.join(", ", tried) + " or on the class path";
    }

    private static boolean isAbsolute(String name) {
        Path path = pathOf(name);
        return path != null && path.isAbsolute();
    }

    private static @Nullable Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException notOnThisSystem) {
            return null;
        }
    }
}
