package org.copra2d.file;

import java.io.IOException;

/**
 * A {@link Folder} that can be changed. Writing makes the folders that a name needs, this one included, so nothing is
 * made before that. A call that throws has changed no file, unless it says otherwise.
 */
public interface WritableFolder extends Folder {
    /** Makes an empty folder that is gone with the program. It takes 64 MB, in 10,000 files and folders. */
    static WritableFolder inMemory() {
        return new MemoryFolder();
    }

    /**
     * For an implementation of {@link #rename}: tells whether two normalized names leave anything to move.
     *
     * @throws IOException if the move is to be refused
     */
    static boolean checkRename(Folder folder, String source, String target) throws IOException {
        if (folder.kind(source) == Kind.NONE) {
            throw new IOException("there is no such file or folder");
        }
        if (source.equals(target)) {
            return false;
        }
        if (source.isEmpty() || target.startsWith(source + "/")) {
            throw new IOException("it cannot be moved into itself");
        }
        if (folder.kind(target) == Kind.FOLDER
                || (folder.kind(target) == Kind.FILE && folder.kind(source) == Kind.FOLDER)) {
            throw new IOException(target + " is in the way");
        }
        return true;
    }

    /**
     * Makes or replaces a file. A reader, or a kill, meets the old bytes or the new and never a mixture, and the new once
     * this has returned. It does not wait for the disk, which they reach a moment later.
     */
    void write(String name, byte[] bytes) throws IOException;

    /** Adds to the end of a file, which is made if need be. If the disk fills up, a part may have been added. */
    void append(String name, byte[] bytes) throws IOException;

    /**
     * Deletes a file, and tells whether it was there.
     *
     * @throws IOException if it is a folder
     */
    boolean delete(String name) throws IOException;

    /**
     * Moves a file or a folder. A file replaces a file of the new name.
     *
     * @throws IOException if there is nothing to move, or something else is in the way
     */
    void rename(String from, String to) throws IOException;

    /** Makes a folder, unless it is there. */
    void makeFolder(String name) throws IOException;

    /**
     * Deletes a folder with all that is in it, and tells whether it was there. A failure may leave a part.
     *
     * @throws IOException if it is a file, or this folder itself
     */
    boolean removeFolder(String name) throws IOException;

    /** Returns a file that several objects or, on disk, processes can each read, change and save. It need not exist. */
    default SharedFile share(String name) {
        return new LocalSharedFile(this, normalize(name));
    }

    /** Returns a view that finds names in any letter case. It remembers nothing, so it sees every change. */
    @Override
    default WritableFolder ignoringCase() {
        return new AnyCaseFolder.Writable(this);
    }
}
