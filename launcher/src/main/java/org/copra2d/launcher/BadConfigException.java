package org.copra2d.launcher;

/** A game's {@code config.lua} asks for a window that cannot be. The message names the file and the setting. */
final class BadConfigException extends RuntimeException {
    BadConfigException(String problem) {
        super(Config.FILE + ": " + problem);
    }
}
