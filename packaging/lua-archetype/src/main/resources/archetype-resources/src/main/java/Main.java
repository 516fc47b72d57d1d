package ${package};

import org.copra2d.launcher.Launcher;
import org.copra2d.launcher.LuaGame;

/** Starts the game in {@code src/main/resources/game}. A player's saved data is kept under the game's name. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Launcher.run(LuaGame.onClassPath("game", "${artifactId}"), args);
    }
}
