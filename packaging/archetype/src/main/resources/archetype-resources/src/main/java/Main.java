package ${package};

import org.copra2d.desktop.RecordedGame;
import org.copra2d.desktop.WindowConfig;

/** Opens the window and plays the first scene. A fault leaves a recording, and prints the command that opens it. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        WindowConfig window = new WindowConfig("${artifactId}", GameScene.WIDTH, GameScene.HEIGHT);
        RecordedGame.run(window, args, director -> new GameScene(director.getAssets()));
    }
}
