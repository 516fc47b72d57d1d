package org.copra2d.asset;

import java.io.IOException;

/** Makes one kind of asset from a file. It may be called on any thread, and on several at once. */
@FunctionalInterface
public interface AssetLoader<T> {
    /**
     * Returns a new asset. One that is {@link AutoCloseable} is closed on the game's thread when it is released.
     *
     * @throws IOException with the cause alone, to which the file's name is then added
     */
    T load(AssetFile file) throws IOException;
}
