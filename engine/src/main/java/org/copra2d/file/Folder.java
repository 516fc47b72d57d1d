package org.copra2d.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import org.copra2d.internal.file.FileNames;

/**
 * A tree of files to read: on disk, in a jar, in memory or wherever a back end keeps them. Any thread may use it.
 *
 * <p>Names are relative, with slashes of either kind, and the empty name is the folder itself. A name that leads
 * outside, by {@code ..}, by being absolute or through a symbolic link, is refused with an {@link
 * OutsideFolderException} before anything is read. The message of an {@link IOException} is the cause in plain words,
 * for the caller to put after the name.
 */
public interface Folder {
    /** The most chars in a name. More are refused with an {@link IllegalArgumentException}. */
    int MAX_NAME_LENGTH = 4096;

    /** What a name stands for. */
    enum Kind {
        /** A plain file. */
        FILE,

        /** A folder. */
        FOLDER,

        /** Neither: nothing at all, or such a thing as a device. */
        NONE
    }

    /** Tells what a name stands for. */
    Kind kind(String name);

    /** Returns the number of bytes in a file. */
    long size(String name) throws IOException;

    /** Opens a file at its start. The caller closes the stream. */
    InputStream open(String name) throws IOException;

    /** Returns the sorted names of the files and folders right inside a folder, or none if it is not one. */
    List<String> list(String name) throws IOException;

    /** Returns a normalized name together with this folder's own, for people to read. */
    String fullName(String name);

    /** Returns the one spelling of a name, whether or not it exists: with forward slashes and no dots for folders. */
    default String normalize(String name) {
        if (name.length() > MAX_NAME_LENGTH) {
            throw new IllegalArgumentException(
                    "a file's name must have at most " + MAX_NAME_LENGTH + " characters, but has " + name.length());
        }
        String plain = FileNames.normalize(name);
        // On Windows a colon names a drive, or a hidden stream of a file.
        if (plain.startsWith("/") || (plain + "/").startsWith("../") || plain.contains(":")) {
            throw new OutsideFolderException(name, this);
        }
        return plain;
    }

    /** Returns a key for caches, which is equal for one file through whichever folder its normalized name leads. */
    default Object key(String name) {
        return fullName(name);
    }

    /** Returns what tells this folder from others on the machine in every run, or nothing if it has no lasting place. */
    default String origin() {
        return fullName("");
    }

    /** Says where these normalized names are, to follow the words "not found at". */
    default String describe(List<String> names) {
        return names.stream().map(this::fullName).collect(Collectors.joining(", "));
    }

    /**
     * Reads a whole file.
     *
     * @param maxMegabytes 1 to 2,047
     * @throws IOException if it is missing, unreadable or larger than that
     */
    default byte[] read(String name, int maxMegabytes) throws IOException {
        if (maxMegabytes < 1 || maxMegabytes > 2047) {
            throw new IllegalArgumentException("maxMegabytes must be from 1 to 2,047, but is " + maxMegabytes);
        }
        int maxBytes = maxMegabytes << 20;
        if (size(name) <= maxBytes) {
            try (InputStream in = open(name)) {
                // A jar can understate a size, so the read is bounded too.
                byte[] bytes = in.readNBytes(maxBytes);
                if (in.read() < 0) {
                    return bytes;
                }
            }
        }
        throw new IOException("the file is too large: the limit is " + maxMegabytes + " MB");
    }

    /** Returns a name in this folder as one value, whether or not it exists. */
    default Location at(String name) {
        return new Location(this, name);
    }

    /** Returns a folder inside this one, from which no name leads back out. It need not exist. */
    default Folder subfolder(String name) {
        return new Subfolder(this, normalize(name));
    }

    /**
     * Returns a view that finds names in any letter case, and {@linkplain #normalize normalizes} them to their true
     * spelling. An exact match wins, and otherwise the first in sorted order. The view remembers what it has listed,
     * so a file that appears later is sure to be found only by its exact name.
     */
    default Folder ignoringCase() {
        return new AnyCaseFolder(this, true);
    }
}
