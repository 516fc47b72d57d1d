package org.copra2d.file;

import java.io.IOException;
import java.io.InputStream;
import org.copra2d.internal.file.FileNames;
import org.copra2d.internal.file.TextDecoder;

/**
 * A name in a folder: that of a file, of a folder, or of nothing yet.
 *
 * @param name {@linkplain Folder#normalize normalized} by the constructor, which refuses one that leads outside
 */
public record Location(Folder folder, String name) {
    /** Normalizes the name. */
    public Location {
        name = folder.normalize(name);
    }

    /** Tells what is here. */
    public Folder.Kind kind() {
        return folder.kind(name);
    }

    /** Opens the file, as {@link Folder#open} does. */
    public InputStream open() throws IOException {
        return folder.open(name);
    }

    /** Reads the whole file, as {@link Folder#read} does. */
    public byte[] read(int maxMegabytes) throws IOException {
        return folder.read(name, maxMegabytes);
    }

    /**
     * Like {@link #read}, as UTF-8 or as a byte order mark or XML declaration says. Every line ends with {@code \n}.
     *
     * @throws IOException also if it is in another encoding
     */
    public String readText(int maxMegabytes) throws IOException {
        return TextDecoder.decodeStrictly(read(maxMegabytes));
    }

    /** Like {@link #readText}, for a format with comments or unused fields: a byte of another encoding becomes U+FFFD. */
    public String readLenientText(int maxMegabytes) throws IOException {
        return TextDecoder.decode(read(maxMegabytes));
    }

    /** Returns where a name leads from here. A slash at its start counts for nothing. */
    public Location resolve(String relativeName) {
        return folder.at(FileNames.join(name, "./" + relativeName));
    }

    /** Returns the folder that this is in. The top is its own parent. */
    public Location parent() {
        return folder.at(FileNames.parent(name));
    }

    /** Returns the {@linkplain Folder#fullName full name}. */
    @Override
    public String toString() {
        return folder.fullName(name);
    }
}
