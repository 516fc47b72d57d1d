package org.copra2d.platform;

import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.copra2d.file.WritableFolder;

/**
 * Passes values from outside a game, such as the date or the player's language, through its recording, so that a replay
 * gets the same. Only the engine implements it.
 *
 * <pre>{@code
 * long now = director.getOutside().readLong("clock", System::currentTimeMillis);
 * }</pre>
 *
 * <p>A read returns what {@code live} gives. A recording keeps that under the name, if it differs from the name's last
 * value. A replay returns what the same read of the same frame gave, and asks {@code live} only for a name that the
 * recording lacks, or once it is over. What {@code live} throws is passed on, and is not recorded.
 */
public interface Outside {
    /** Reads a whole number. One that changes little takes a few bytes of a recording. */
    long readLong(String name, LongSupplier live);

    /** Reads a number. */
    double readDouble(String name, DoubleSupplier live);

    /** Reads a text, which must not be null. */
    String readString(String name, Supplier<String> live);

    /** Reads bytes, which must not be null. */
    byte[] readBytes(String name, Supplier<byte[]> live);

    /**
     * Returns a view of a folder whose reads pass through the recording, and whose changes a replay keeps off the disk.
     * The Director's writable folders are such views already.
     */
    WritableFolder view(WritableFolder folder);

    /**
     * Names something that the game has done and that cannot be replayed. If this is a replay and it diverges, its message
     * ends with the first five such remarks.
     */
    void suspect(String remark);

    /** Tells whether a recorder is running. */
    boolean isRecording();

    /** Tells whether a replay was started. That stays so after its last frame. */
    boolean isReplaying();

    /** Returns the format of the recording that was started or replayed, or 0 for none. Format 1 holds no values. */
    int getFormat();
}
