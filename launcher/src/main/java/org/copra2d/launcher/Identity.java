package org.copra2d.launcher;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/**
 * Which game a command line or a recording means.
 *
 * @param name a game's name, or the real path of a script or a project
 */
record Identity(Kind kind, String name) {
    /** Each has its own key among a recording's notes. */
    enum Kind {
        EXAMPLE("example"),
        SHIPPED("game"),
        SCRIPT("script"),
        PROJECT("project");

        final String note;

        Kind(String note) {
            this.note = note;
        }
    }

    /** A folder with a {@code main.lua} at its top means that script. A project has its own in {@code src}. */
    static Identity ofFolder(Path folder) {
        Path script = folder.resolve(Script.MAIN);
        return Files.isRegularFile(script)
                ? new Identity(Kind.SCRIPT, script.toString())
                : new Identity(Kind.PROJECT, folder.toString());
    }

    static Optional<Identity> inNotes(Map<String, String> notes) {
        return Arrays.stream(Kind.values())
                .filter(kind -> notes.containsKey(kind.note))
                .findFirst()
                .map(kind -> new Identity(kind, notes.getOrDefault(kind.note, "")));
    }

    boolean isOnDisk() {
        return kind == Kind.SCRIPT || kind == Kind.PROJECT;
    }

    /** A script or a project may have moved, been packaged or been unpacked since it was recorded. */
    boolean canReplay(Identity recorded) {
        boolean example = kind == Kind.EXAMPLE || recorded.kind == Kind.EXAMPLE;
        return equals(recorded) || (!example && (isOnDisk() || recorded.isOnDisk()));
    }

    String describe() {
        return isOnDisk() ? "the " + kind.note + " " + name : "'" + name + "'";
    }
}
