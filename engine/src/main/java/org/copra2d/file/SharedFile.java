package org.copra2d.file;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file that is only ever replaced whole, by writers that take turns. It prints as its full name. */
public interface SharedFile {
    /** What one writer does while the others wait. */
    interface Turn {
        /** Does it. */
        void take() throws IOException;
    }

    /** Returns at most the first {@code limit} bytes, or null if there is no file. It needs no turn. */
    byte @Nullable [] read(int limit) throws IOException;

    /** Runs {@code turn} while no other thread or process has one. */
    void locked(Turn turn) throws IOException;

    /** Makes or replaces the file. Call it in a turn. */
    void replace(byte[] bytes) throws IOException;

    /**
     * Like {@link #replace}, and keeps the old file as {@code NAME.damaged-1}, or with the next free number.
     *
     * @return the full name under which it is kept
     */
    String replaceDamaged(byte[] bytes) throws IOException;
}
