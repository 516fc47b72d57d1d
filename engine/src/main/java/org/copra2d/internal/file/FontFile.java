package org.copra2d.internal.file;

import java.io.IOException;

/** An installed font. It is read in parts, since of most fonts only the character map is ever needed. */
public interface FontFile {
    /** Returns its name, for errors. */
    String name();

    /** Returns the number of its bytes. */
    long size() throws IOException;

    /** Returns as much of that part as it has. */
    byte[] read(long offset, long most) throws IOException;
}
