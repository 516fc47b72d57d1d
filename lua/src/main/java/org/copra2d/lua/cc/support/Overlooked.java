package org.copra2d.lua.cc.support;

import java.util.function.Function;
import org.copra2d.asset.AssetException;
import org.copra2d.lua.bind.Arguments;
import org.jspecify.annotations.Nullable;

/** For the calls that cocos2d-x completes without a file that it cannot load. */
public final class Overlooked {
    private Overlooked() {}

    /** Loads a file of the game. One that is missing or damaged is {@linkplain Arguments#forgive forgiven}, as null. */
    public static <T> @Nullable T load(Arguments in, String file, Function<String, T> loader) {
        try {
            return loader.apply(in.findFile(file));
        } catch (IllegalArgumentException | AssetException failed) {
            in.forgive(String.valueOf(failed.getMessage()));
            return null;
        }
    }

    /** Returns what {@link Arguments#findFile} does, or null if the game has no such file. */
    public static @Nullable String find(Arguments in, String file) {
        try {
            return in.findFile(file);
        } catch (IllegalArgumentException missing) {
            return null;
        }
    }
}
