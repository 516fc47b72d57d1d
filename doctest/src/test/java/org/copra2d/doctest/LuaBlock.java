package org.copra2d.doctest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.copra2d.file.WritableFolder;
import org.copra2d.lua.LuaException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.testkit.GameDriver;

/** Runs a Lua block as a game's main script, in a folder that also holds the shooter's assets. */
final class LuaBlock {
    private static final String SCRIPT = "block.lua";
    private static final Pattern SCRIPT_LINE = Pattern.compile(Pattern.quote(SCRIPT) + ":(\\d+)");

    private LuaBlock() {}

    static void run(Block block, Path folder, GameDriver game) throws IOException {
        try (Stream<Path> assets = Files.list(Manual.ROOT.resolve("examples/src/main/resources/shooter"))) {
            for (Path asset : assets.toList()) {
                Files.copy(asset, folder.resolve(asset.getFileName()));
            }
        }
        Files.writeString(folder.resolve(SCRIPT), block.text());
        try {
            LuaScripts lua = LuaScripts.inFolder(game.getDirector(), folder);
            lua.setWritableFolder(WritableFolder.inMemory());
            lua.setOutput(line -> {});
            lua.run(SCRIPT);
            Fragment.playOn(game);
        } catch (RuntimeException thrown) {
            Matcher line =
                    SCRIPT_LINE.matcher(String.valueOf(thrown instanceof LuaException ? thrown : thrown.getCause()));
            String place = line.find()
                    ? block.lines()
                            .get(Math.min(
                                            Integer.parseInt(line.group(1)),
                                            block.lines().size())
                                    - 1)
                            .place()
                    : block.place();
            throw new AssertionError(place + ": " + thrown, thrown);
        }
    }
}
