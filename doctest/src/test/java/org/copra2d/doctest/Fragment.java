package org.copra2d.doctest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.copra2d.asset.Assets;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.Game;
import org.copra2d.launcher.Launcher;
import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;

/** The running scene that a Java block becomes the body of. A block may use all that is protected here. */
@GameTest
public abstract class Fragment extends Scene {
    static final int SECONDS = 5;

    protected final Scene scene = this;
    protected GameDriver game;
    protected Director director;
    protected Assets assets;

    /** Stands in for {@code Desktop.run}, with no window and no input, for long enough to see a short game out. */
    public static void runHeadless(WindowConfig config, Function<? super Director, ? extends Scene> firstScene) {
        launchHeadless(config, director -> director.runWithScene(firstScene.apply(director)));
    }

    /** Likewise stands in for {@code RecordedGame.run}. */
    public static void runHeadless(
            WindowConfig config, String[] arguments, Function<? super Director, ? extends Scene> firstScene) {
        runHeadless(config, firstScene);
    }

    /** Likewise stands in for {@code Desktop.launch}. */
    public static void launchHeadless(WindowConfig config, Consumer<? super Director> start) {
        Director director = Director.headless(new Size(config.width(), config.height()));
        director.setSeed(1);
        try {
            start.accept(director);
            for (int frame = 0; frame < 60 * 60 && !director.hasEnded(); frame++) {
                director.mainLoop(1 / 60.0);
            }
        } finally {
            director.end();
            director.mainLoop(0);
        }
    }

    /** Likewise stands in for {@code Launcher.run}, which would exit. */
    public static void runHeadless(Game game, String... arguments) {
        List<String> headless =
                Stream.concat(Stream.of("--headless"), Stream.of(arguments)).toList();
        assertEquals(0, Launcher.execute(game, headless, System.out, System.err), "the exit status");
    }

    /** The block's statements. */
    protected abstract void runStatements() throws Exception;

    protected final <N extends Node> N add(N child) {
        addChild(child);
        return child;
    }

    /** Copies a resource to a file that a block is about to load. */
    protected static void provide(String file, String resource) throws IOException {
        try (InputStream in = Fragment.class.getResourceAsStream("/" + resource)) {
            save(Path.of(file), in.readAllBytes());
        }
    }

    static void save(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, bytes);
    }

    final void play(GameDriver driver) throws Exception {
        game = driver;
        director = driver.getDirector();
        assets = director.getAssets();
        driver.start(this);
        runStatements();
        playOn(driver);
    }

    static void playOn(GameDriver game) {
        for (int frame = 0; frame < SECONDS * 60 && !game.getDirector().hasEnded(); frame++) {
            game.advanceFrames(1);
        }
    }
}
