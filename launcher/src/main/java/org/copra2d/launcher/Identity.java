package org.copra2d.launcher;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.copra2d.jvm.Folders;
import org.jspecify.annotations.Nullable;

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

    static Identity ofFolder(Path folder, @Nullable String entry) {
        return Project.isIn(Folders.onDisk(folder), entry)
                ? new Identity(Kind.PROJECT, folder.toString())
                : new Identity(Kind.SCRIPT, folder.resolve(Script.MAIN).toString());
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
