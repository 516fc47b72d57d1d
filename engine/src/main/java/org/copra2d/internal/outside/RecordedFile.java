package org.copra2d.internal.outside;

import java.io.IOException;
import org.copra2d.file.SharedFile;
import org.jspecify.annotations.Nullable;

/**
 * A shared file of a {@link RecordedFolder}. Preferences take it apart, since they record the values that a game reads
 * and not their whole file.
 *
 * @param real the file, with the locks of the folder that holds it
 * @param recorded the same file, read and written through the recorded folder
 * @param lasting whether it outlasts the program
 */
public record RecordedFile(SharedFile real, SharedFile recorded, Link link, boolean lasting) implements SharedFile {
    @Override
    public byte @Nullable [] read(int limit) throws IOException {
        return (link.gate() == null ? real : recorded).read(limit);
    }

    @Override
    public void locked(Turn turn) throws IOException {
        toChange().locked(turn);
    }

    @Override
    public void replace(byte[] bytes) throws IOException {
        toChange().replace(bytes);
    }

    @Override
    public String replaceDamaged(byte[] bytes) throws IOException {
        return toChange().replaceDamaged(bytes);
    }

    @Override
    public String toString() {
        return real.toString();
    }

    private SharedFile toChange() {
        Gate gate = link.gate();
        return gate != null && gate.isReplaying() ? recorded : real;
    }
}
