package org.copra2d.jvm;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import org.copra2d.file.Folder;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.jvm.ApplicationFolder;
import org.copra2d.internal.jvm.ClassPathFolder;
import org.copra2d.internal.jvm.DiskFolder;
import org.copra2d.internal.jvm.WritableDiskFolder;
import org.copra2d.internal.outside.RecordedFolder;

/** Opens folders on disk and on the class path. None needs closing. */
public final class Folders {
    private Folders() {}

    /**
     * Opens a folder on disk, to read.
     *
     * @throws IllegalArgumentException if there is no such folder
     */
    public static Folder onDisk(Path folder) {
        if (!Files.isDirectory(requireNonNull(folder, "folder is null"))) {
            throw new IllegalArgumentException("folder must be a folder that exists, but is " + folder);
        }
        return new DiskFolder(folder);
    }

    /**
     * Opens a folder of the calling thread's class path, in a directory or a jar. It need not exist. In a named module,
     * open the packages that hold its files.
     *
     * @throws IllegalArgumentException if the name is that of the whole class path, or leads outside it
     */
    public static Folder onClassPath(String folder) {
        return ClassPathFolder.named(requireNonNull(folder, "folder is null"));
    }

    /**
     * Opens a folder on disk, to read and write. It is made when it is first written to. A recording keeps what its game
     * reads there, and a replay changes nothing there.
     */
    public static WritableFolder writable(Path folder) {
        return RecordedFolder.of(new WritableDiskFolder(
                requireNonNull(folder, "folder is null"), work -> new Threads().start("copra-sync", work)));
    }

    /**
     * Opens the folder called {@code name} where this system keeps the user's settings. A game asks its Director
     * instead, so that its tests leave a player's saves alone.
     *
     * @throws IllegalArgumentException unless the name is up to 64 ASCII letters, digits, spaces, dots, dashes and
     *     underscores that every system takes as the name of a folder
     */
    public static WritableFolder forApplication(String name) {
        return writable(ApplicationFolder.of(name));
    }
}
