package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;

/** Records the rig's Director, and replays it on another, whose Lua state has other addresses and hashes. */
abstract class RecordedRig extends Rig {
    Recorder record() {
        return Recorder.start(director, file());
    }

    /** Runs the main script that was recorded, and returns what it prints. */
    List<String> replay(Consumer<LuaScripts> setUp) {
        List<String> lines = new ArrayList<>();
        Director again = Director.headless();
        try {
            Replay replay = Replay.start(again, Recording.open(file()));
            LuaScripts scripts = LuaScripts.inFolder(again, folder);
            scripts.setOutput(lines::add);
            scripts.setWarnings(warnings::add);
            setUp.accept(scripts);
            scripts.run("main.lua");
            replay.playToEnd();
            return lines;
        } finally {
            again.end();
            again.mainLoop(0);
        }
    }

    /** Returns what a script prints in some frames, once it has printed the same in a replay. */
    List<String> printedTwice(int frameCount, String script) {
        Recorder recorder = record();
        run(script);
        frames(frameCount);
        recorder.close();
        assertThat(replay(scripts -> {})).isNotEmpty().isEqualTo(printed);
        return printed;
    }

    private Path file() {
        return folder.resolveSibling("game.replay");
    }
}
