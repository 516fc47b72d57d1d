package org.copra2d.examples.script;

/** A game's {@code config.lua} asks for a window that cannot be. The message names the file and the setting. */
public final class BadConfigException extends RuntimeException {
    BadConfigException(String problem) {
        super(Config.FILE + ": " + problem);
    }
}
