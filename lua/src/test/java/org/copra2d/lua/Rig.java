package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.InputEvent;
import org.copra2d.lua.bind.Binder;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.CallbackException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A headless Director with a Lua state in an empty folder. */
abstract class Rig {
    final Director director = Director.headless();
    final List<String> printed = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final List<CallbackException> faults = new ArrayList<>();

    final WritableFolder writable = WritableFolder.inMemory();

    Path folder;
    LuaScripts lua;

    @BeforeEach
    void openState(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("game"));
        lua = LuaScripts.inFolder(director, folder);
        lua.setWritableFolder(writable);
        lua.setOutput(printed::add);
        lua.setWarnings(warnings::add);
        director.getScheduler().setErrorHandler(faults::add);
    }

    @AfterEach
    void endDirector() {
        director.getScheduler().claimThread();
        director.end();
        director.mainLoop(0);
        assertThat(faults).isEmpty();
        assertThat(warnings).isEmpty();
    }

    /** Runs an empty scene, which scripts know as {@code scene}, with a child {@code node}. */
    void startScene() {
        lua.eval("""
                director = cc.Director:getInstance()
                scene, node = cc.Scene:create(), cc.Node:create()
                director:runWithScene(scene:addChild(node))""");
        director.mainLoop(0);
    }

    void save(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), text);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    void savePicture(String name, int width, int height) throws IOException {
        new Image(width, height).savePng(folder.resolve(name));
    }

    void run(String script) {
        save("main.lua", script);
        lua.run("main.lua");
    }

    String errorOf(String script) {
        Throwable thrown = catchThrowable(() -> run(script));
        assertThat(thrown).isInstanceOf(LuaException.class);
        return thrown.getMessage();
    }

    void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            director.mainLoop(1 / 60.0);
        }
    }

    void inject(InputEvent... events) {
        for (InputEvent event : events) {
            director.getInput().inject(event);
            frames(1);
        }
    }

    /** Returns what has been printed since the last call. */
    List<String> takePrinted() {
        List<String> lines = List.copyOf(printed);
        printed.clear();
        return lines;
    }

    List<String> takeWarnings() {
        List<String> lines = List.copyOf(warnings);
        warnings.clear();
        return lines;
    }

    /** Has the scripts forgiven as a project's are. */
    void forgive() {
        lua.install(Binder::startForgiving);
    }

    List<String> takeFaults() {
        List<String> messages = faults.stream().map(Throwable::getMessage).toList();
        faults.clear();
        return messages;
    }
}
