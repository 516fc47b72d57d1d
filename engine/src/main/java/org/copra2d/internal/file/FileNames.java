package org.copra2d.internal.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Takes file names apart and puts them together, as text and alike on every system. */
public final class FileNames {
    private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z]:/");

    private FileNames() {}

    /** Returns a name with forward slashes, no {@code .}, and {@code ..} only at its start. */
    public static String normalize(String name) {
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

    /** Tells whether a normalized name starts at a root or a drive. */
    public static boolean isAbsolute(String name) {
        return ABSOLUTE.matcher(name).lookingAt();
    }

    /** Returns the name of something in a folder. The empty name is that of the folder itself. */
    public static String join(String folder, String name) {
        return folder.isEmpty() || name.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
    }

    /** Returns all of a normalized name but its last part. */
    public static String parent(String name) {
        int slash = name.lastIndexOf('/');
        return slash == 0 ? "/" : name.substring(0, Math.max(0, slash));
    }

    /** Returns the last part of a normalized name. */
    public static String last(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
