package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.copra2d.desktop.FixedRun.Request;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.math.Color;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerColor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedRunTest {
    private static final WindowConfig CONFIG = new WindowConfig("Fixed", 8, 8);

    @TempDir
    Path folder;

    @Test
    void unsetOrEmptyVariablesAskForNothing() {
        assertThat(Request.from(Map.of())).isEmpty();
        assertThat(Request.from(Map.of("COPRA_FRAMES", "", "COPRA_SCREENSHOT", "")))
                .isEmpty();
    }

    @Test
    void eitherVariableIsEnough() {
        assertThat(Request.from(Map.of("COPRA_FRAMES", "12 "))).contains(new Request(12, Optional.empty()));
        assertThat(Request.from(Map.of("COPRA_SCREENSHOT", "a b.png")))
                .contains(new Request(300, Optional.of(Path.of("a b.png"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "1.5", "many", "99999999999"})
    void aBadCountIsNamed(String count) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Request.from(Map.of("COPRA_FRAMES", count)))
                .withMessageContainingAll("COPRA_FRAMES", "'" + count + "'");
    }

    @Test
    @NeedsOpenGl
    void anUnchangedGamePlaysThatManyFramesWithNoDisplayAndSavesTheLast() throws IOException {
        Path shot = folder.resolve("last frame.png");
        ProcessBuilder builder = Program.java(Reddening.class);
        builder.environment().putAll(Map.of("COPRA_FRAMES", "25", "COPRA_SCREENSHOT", shot.toString()));

        try (Program game = Program.start(builder)) {
            assertThat(game.awaitExit()).as(game::output).isZero();
            assertThat(game.lines()).contains("seed 1", "cleaned up");
        }
        // The scene enters in the first frame, after that frame's step.
        assertThat(ImageIO.read(shot.toFile()).getRGB(4, 4)).isEqualTo(new Color(24, 0, 0).toArgb());
    }

    @Test
    @NeedsOpenGl
    void aGameThatEndsEarlyHasNoLastFrameToSave() {
        Path shot = folder.resolve("shot.png");

        try (FixedRun run = FixedRun.offscreen(CONFIG)) {
            endingSoon(run.getDirector());
            run.play(100);

            assertThatIllegalStateException()
                    .isThrownBy(() -> run.saveLastFrame(shot))
                    .withMessageContainingAll("ended after 7 frames", "shot.png");
        }
        assertThat(shot).doesNotExist();
    }

    @Test
    @NeedsOpenGl
    void aScreenshotReplacesAPictureButNoOtherKindOfFile() throws IOException {
        Path script = Files.writeString(folder.resolve("main.lua"), "print(1)");
        Path shot = Files.createFile(folder.resolve("shot"));

        try (FixedRun run = FixedRun.offscreen(CONFIG)) {
            run.play(1);
            run.saveLastFrame(shot);
            run.saveLastFrame(shot);
            assertThatIllegalStateException()
                    .isThrownBy(() -> run.saveLastFrame(script))
                    .withMessageContainingAll("main.lua", "is not a PNG");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Request.from(Map.of("COPRA_SCREENSHOT", script.toString())))
                .withMessageContainingAll("COPRA_SCREENSHOT would overwrite", "main.lua");
        assertThat(script).hasContent("print(1)");
        assertThat(ImageIO.read(shot.toFile()).getWidth()).isEqualTo(8);
    }

    private static void endingSoon(Director director) {
        Scene scene = new Scene();
        scene.scheduleOnce(dt -> director.end(), 0.1);
        director.runWithScene(scene);
    }

    /** Grows one level redder every 1/60 s. */
    static final class Reddening extends Scene {
        private int red;

        private Reddening(Director director) {
            System.out.println("seed " + director.getSeed());
            schedule(dt -> addChild(new LayerColor(new Color(++red, 0, 0))), 1 / 60.0);
        }

        @Override
        public void onCleanup() {
            System.out.println("cleaned up");
        }

        public static void main(String[] args) {
            Desktop.run(CONFIG, Reddening::new);
        }
    }
}
