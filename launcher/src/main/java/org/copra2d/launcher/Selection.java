package org.copra2d.launcher;

import static org.copra2d.launcher.cli.UsageException.refuseIf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.Identity.Kind;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.Flags;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.replay.Recording;
import org.jspecify.annotations.Nullable;

/** The game that a command line picks and how it is set up: all that a recording must note to start it alike. */
record Selection(Identity identity, Setup setup, Game game) {
    /** Takes from the recording, if there is one, what the command line leaves out. */
    static Selection of(Catalog catalog, Options options, @Nullable Recording recording, Console console) {
        Optional<Identity> named = catalog.named(options);
        Identity identity = recording == null ? named.orElse(catalog.byDefault()) : toReplay(recording, named, catalog);
        Setup setup = Setup.of(options, recording == null ? Map.of() : recording.getNotes());
        refuseIf(
                options.watch && !identity.isOnDisk(),
                "--watch is for a script or a project, as in: ./run game/main.lua --watch");
        setup.with().forEach(script -> options.checkNotWritten("--with", script));
        Game game = open(identity, catalog, options);
        if (game instanceof LuaGame lua) {
            return new Selection(identity, setup, lua.setUp(setup, console));
        }
        refuseIf(!setup.with().isEmpty(), "--with is for a game in Lua, which '" + game.name() + "' is not");
        refuseIf(setup.entry() != null, "--entry is for a cocos2d-x project, which '" + game.name() + "' is not");
        return new Selection(identity, setup, game);
    }

    WindowConfig window() {
        WindowConfig window = game.window();
        Setup.WindowSize size = setup.size();
        return size == null ? window : window.withWindowSize(size.width(), size.height());
    }

    /** Tells whether a fault is to leave a recording, as it always does while a game is being developed. */
    boolean recordsFaults() {
        return identity.kind() != Kind.SHIPPED || System.getenv("COPRA_POM") != null || game.recordsFaults();
    }

    /** Tells whether standard output is for what the game prints, and for nothing else. */
    boolean ownsOutput() {
        return game instanceof LuaGame && identity.kind() != Kind.EXAMPLE;
    }

    Map<String, String> notes() {
        Map<String, String> notes = new HashMap<>(setup.notes());
        notes.put(identity.kind().note, identity.name());
        if (game instanceof LuaGame) {
            notes.put(RecordedPlay.LUA_API.getKey(), RecordedPlay.LUA_API.getValue());
        }
        return notes;
    }

    private static Identity toReplay(Recording recording, Optional<Identity> named, Catalog catalog) {
        Identity recorded = Identity.inNotes(recording.getNotes())
                .filter(noted -> noted.kind() != Kind.EXAMPLE
                        || catalog.find(noted.name()).isPresent())
                .orElseThrow(() -> new UsageException(recording.getName() + " is a recording of another game, not of "
                        + (catalog.shipped() ? "this one" : "one of these examples")));
        String what = recording.getName() + " is a recording of " + recorded.describe();
        if (named.isEmpty()) {
            refuseIf(recorded.kind() == Kind.SHIPPED, what + ", a packaged game: name its script or its folder too");
            return recorded;
        }
        refuseIf(
                !named.get().canReplay(recorded),
                what + ", not of " + named.get().describe());
        return named.get();
    }

    private static Game open(Identity identity, Catalog catalog, Options options) {
        if (!identity.isOnDisk()) {
            return catalog.find(identity.name()).orElseThrow();
        }
        Path path = Flags.resolved(Flags.path("the game", identity.name()));
        if (identity.kind() == Kind.PROJECT) {
            refuseIf(!Files.isDirectory(path), "there is no project " + path);
            return LuaGame.project(path);
        }
        refuseIf(!Files.isRegularFile(path), "there is no script " + path);
        options.checkNotWritten("the script", path);
        return LuaGame.script(path);
    }
}
