package org.copra2d.lua.files;

import java.io.IOException;
import java.util.List;
import org.copra2d.file.Folder;
import org.copra2d.file.Location;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.file.SearchPaths;
import org.copra2d.file.WritableFolder;
import org.jspecify.annotations.Nullable;

/**
 * Says what a script's name for a file means. A relative name goes by the search paths. The only absolute names are
 * those below {@code /game/} and {@code /writable/}, so a script never learns where it runs, and behaves alike everywhere.
 *
 * <p>The game's folder is never changed. What a script writes there lands in a part of the writable folder, which is
 * {@linkplain Overlay laid over} it.
 */
public final class GameFiles {
    /** The largest file that a script reads or rewrites. */
    static final int MAX_MEGABYTES = 16;

    static final String GAME = "/game/";
    static final String WRITABLE = "/writable/";

    private static final String CHANGES = "game-folder";

    final SearchPaths paths;

    private final Folder game;
    private final WritableFolder writable;
    private boolean shipsSaves;

    /** Starts with the game's folder as the one search path. */
    public GameFiles(Folder sources, WritableFolder writable) {
        this.writable = writable;
        game = new Overlay(sources, writable.subfolder(CHANGES));
        paths = new SearchPaths(game);
        paths.add(game.at(""));
    }

    /**
     * Has a name in the writable folder mean the game's file of that name, where only that one exists. The two folders
     * are one in cocos2d-x's desktop simulator, so projects keep data in one that they read from the other.
     */
    public void findSavesInGameFolder() {
        shipsSaves = true;
    }

    /** Returns the file that a name means, or null. */
    public @Nullable Location find(String name) {
        if (!isAbsolute(name)) {
            return paths.find(name);
        }
        Location place = at(name);
        return place.kind() == Folder.Kind.FILE ? place : null;
    }

    /** Returns where {@link #find} looks. */
    public List<Location> places(String name) {
        return isAbsolute(name) ? List.of(at(name)) : paths.places(name);
    }

    /** Says that there is no such file, or that it would be outside the two folders. */
    public String missing(String name) {
        try {
            return "there is no file '" + name + "' in "
                    + at(isAbsolute(name) ? name : "").folder().fullName("") + SearchPaths.caseHint(places(name));
        } catch (OutsideFolderException outside) {
            return String.valueOf(outside.getMessage());
        }
    }

    /**
     * Reads a file whole.
     *
     * @throws IllegalArgumentException if it is too large or cannot be read
     */
    public static byte[] read(Location file) {
        try {
            return file.read(MAX_MEGABYTES);
        } catch (IOException failed) {
            throw new IllegalArgumentException("'" + file.name() + "' cannot be read: " + failed.getMessage(), failed);
        }
    }

    /** Returns the folder that a name means, or null. */
    public @Nullable Location findFolder(String name) {
        if (!isAbsolute(name)) {
            return paths.findFolder(name);
        }
        Location place = at(name);
        return place.kind() == Folder.Kind.FOLDER ? place : null;
    }

    /** Writes a file whole. A name that is not absolute is in the writable folder. */
    public void save(String name, byte[] bytes) throws IOException {
        writable.write(nameToWrite(at(isAbsolute(name) ? name : WRITABLE + name)), bytes);
    }

    /** Returns the place that a name has with no search path. */
    Location at(String name) {
        String slashed = name.replace('\\', '/');
        if ((slashed + "/").startsWith(WRITABLE)) {
            Location saved = writable.at(below(WRITABLE, slashed));
            return saved.kind() == Folder.Kind.NONE && isShipped(saved.name()) ? game.at(saved.name()) : saved;
        }
        return game.at((slashed + "/").startsWith(GAME) ? below(GAME, slashed) : name);
    }

    /** Returns the absolute name that scripts know a place by. */
    String pathOf(Location place) {
        return (place.folder().equals(game) ? GAME : WRITABLE) + place.name();
    }

    /** Returns the name in the {@link #writable()} folder under which a change to a place is kept. */
    String nameToWrite(Location place) {
        return place.folder().equals(game) ? CHANGES + "/" + place.name() : place.name();
    }

    WritableFolder writable() {
        return writable;
    }

    static boolean isAbsolute(String name) {
        return name.startsWith("/") || name.startsWith("\\") || name.indexOf(':') == 1;
    }

    /** A project's {@code config.json} is the launcher's, and a likely name for a game's own settings. */
    private boolean isShipped(String name) {
        return shipsSaves && !name.equalsIgnoreCase("config.json") && game.kind(name) == Folder.Kind.FILE;
    }

    private static String below(String root, String name) {
        return "." + name.substring(root.length() - 1);
    }
}
