package org.copra2d.cocos.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.lua.LuaException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A Lua state with Lua 5.1's manners, in an empty folder. */
abstract class DialectRig {
    final Director director = Director.headless();
    private final List<String> printed = new ArrayList<>();

    Path folder;
    LuaScripts lua;

    @BeforeEach
    void openState(@TempDir Path temporary) {
        folder = temporary;
        lua = LuaScripts.inFolder(director, folder);
        lua.setOutput(printed::add);
        lua.install(new Lua51());
    }

    @AfterEach
    void endDirector() {
        director.end();
        director.mainLoop(0);
    }

    void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** Runs a script as main.lua, and returns what it printed, with spaces for tabs. */
    String run(String script) throws IOException {
        save("main.lua", script);
        return runFile("main.lua");
    }

    String runFile(String name) {
        printed.clear();
        lua.run(name);
        return String.join("\n", printed).replace('\t', ' ');
    }

    /** Returns the first line of the error that a script ends with. */
    String errorOf(String script) {
        Throwable thrown = catchThrowable(() -> run(script));
        assertThat(thrown).isInstanceOf(LuaException.class);
        return thrown.getMessage().lines().findFirst().orElseThrow();
    }
}
