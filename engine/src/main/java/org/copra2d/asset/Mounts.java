package org.copra2d.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.file.Folder;
import org.copra2d.file.Location;
import org.jspecify.annotations.Nullable;

/** Gives the files of any folder names such as {@code folder-0:res/a.png}, so that all that loads by name reads them. */
final class Mounts {
    private static final Pattern PREFIX = Pattern.compile("folder-(\\d{1,9}):");

    private final List<Folder> folders = new ArrayList<>();

    synchronized String nameOf(Location file) {
        if (!folders.contains(file.folder())) {
            folders.add(file.folder());
        }
        return "folder-" + folders.indexOf(file.folder()) + ":" + file.name();
    }

    /** Returns the file that a name stands for, or null if it is a plain name. */
    synchronized @Nullable Location find(String name) {
        Matcher prefix = PREFIX.matcher(name);
        if (!prefix.lookingAt() || Integer.parseInt(prefix.group(1)) >= folders.size()) {
            return null;
        }
        return folders.get(Integer.parseInt(prefix.group(1))).at(name.substring(prefix.end()));
    }

    /** Returns a name as people know it. */
    static String withoutPrefix(String name) {
        Matcher prefix = PREFIX.matcher(name);
        return prefix.lookingAt() ? name.substring(prefix.end()) : name;
    }
}
