package org.copra2d.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.launcher.Game;
import org.copra2d.launcher.testing.Launch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples under the launcher. */
class ExamplesTest {
    /** Recordings of 400 frames that commit 6bd901d made. */
    private static final Path RELEASED = Path.of("src/test/resources/released");

    @TempDir
    Path folder;

    static List<String> exampleNames() {
        return Examples.all().stream().map(Game::name).toList();
    }

    @ParameterizedTest
    @MethodSource("exampleNames")
    void everyExampleReplays(String name) {
        Path file = folder.resolve("a game.replay");
        // The quest has had its first fights and found an ember by then.
        int frames = name.equals("quest") ? 700 : 4000;
        Launch recorded = launch(name, "--headless", "--frames", frames, "--record", file, "--inspect");
        Launch replayed = launch("--replay", file, "--headless");

        assertThat(replayed.out())
                .as(replayed.err())
                .containsExactly(
                        recorded.out().get(0), "Replayed %1$s of %1$s frames, with no divergence".formatted(frames));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shooter", "towers", "tour"})
    void aReleasedRecordingOfAJavaGameStillVerifies(String name) {
        assertThat(launch("--replay", RELEASED.resolve(name + ".replay"), "--headless")
                        .out())
                .contains("Replayed 400 of 400 frames, with no divergence");
    }

    @Test
    void aReleasedRecordingOfALuaGamePlaysToItsEndAndSaysOnceThatItIsUnchecked() {
        Launch replayed = launch("--replay", RELEASED.resolve("snake.replay"), "--headless");

        assertThat(replayed.status()).isZero();
        assertThat(replayed.out())
                .containsExactly(
                        "snake: score 2, length 5 (frame 400, seed 1)", "Replayed 400 of 400 frames, unchecked");
        assertThat(replayed.err()).contains("made with an earlier Lua API").hasLineCount(1);
    }

    @Test
    @NeedsOpenGl
    void theSnakeLooksTheSameByItsNameAndByItsPath() throws IOException {
        Path byName = folder.resolve("name.png");
        Path byPath = folder.resolve("path.png");

        Launch named = launch("snake", "--frames", 160, "--screenshot", byName);
        Launch script = launch("src/main/resources/snake/main.lua", "--frames", 160, "--screenshot", byPath);

        assertThat(named.out()).startsWith("snake: score 1, length 4 (frame 160, seed 1)");
        assertThat(script.out()).isEmpty();
        assertThat(byPath).hasSameBinaryContentAs(byName);
        assertThat(ImageIO.read(byPath.toFile()))
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(840, 660);
    }

    private static Launch launch(Object... arguments) {
        return Launch.of(Examples.all(), arguments);
    }
}
