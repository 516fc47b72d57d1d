package org.copra2d.file;

/** Says that a name leads out of a {@link Folder}. Nothing has been read or written. */
public final class OutsideFolderException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Makes one whose message has the name as it was given, and the folder. */
    public OutsideFolderException(String name, Folder folder) {
        super("'" + name + "' is outside the game's folder, " + folder.fullName(""));
    }
}
