package ${package};

import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.WindowConfig;

/** Opens the window and plays the first scene. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        WindowConfig window = new WindowConfig("${artifactId}", GameScene.WIDTH, GameScene.HEIGHT);
        Desktop.run(window, director -> new GameScene(director.getAssets()));
    }
}
