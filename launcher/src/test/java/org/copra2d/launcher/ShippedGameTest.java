package org.copra2d.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.launcher.testing.Launch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One game on the class path, as a jar has it. */
class ShippedGameTest {
    private static final Game GAME = LuaGame.onClassPath("shipped", "My game");
    private static final String SOURCES = "src/test/resources/shipped";

    @TempDir
    Path folder;

    @Test
    void itStartsAsItsSourcesDoUnderRun() {
        Launch shipped = Launch.shipped(GAME, "--headless", "--seed", 4);
        Launch sources = Launch.of(Flicker.CATALOG, SOURCES, "--headless", "--seed", 4);

        assertThat(shipped.out()).containsExactly("64 wide").isEqualTo(sources.out());
        assertThat(shipped.err())
                .startsWith("My game: autoplay true (frame 300, seed 4)")
                .isEqualTo(sources.err().replace("main.lua", "My game"));
    }

    @Test
    void itSpeaksInItsOwnNameAndStartsNothingElse() {
        Launch refused = Launch.shipped(GAME, "view");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err().lines()).containsExactly("My game: there is no flag 'view'", "Try My game --help");
        assertThat(Launch.shipped(GAME, "--help").out())
                .startsWith("Usage: My game [FLAGS]")
                .anyMatch(line -> line.contains("--monkey"));
    }

    @Test
    void aPlayersRecordingReplaysInTheJarAndFromTheSources() {
        Path file = folder.resolve("bug.replay");
        Launch.shipped(GAME, "--headless", "--monkey", "--record", file);

        assertThat(Launch.shipped(GAME, "--headless", "--replay", file).err()).contains("Replayed 300 of 300");
        assertThat(Launch.of(Flicker.CATALOG, SOURCES, "--headless", "--replay", file)
                        .err())
                .contains("Replayed 300 of 300");
        assertThat(Launch.of(Flicker.CATALOG, "--replay", file).err()).contains("name its script or its folder too");
        assertThat(Launch.shipped(LuaGame.onClassPath("shipped", "Other"), "--replay", file)
                        .err())
                .contains("is a recording of 'My game', not of 'Other'");
    }

    @Test
    void aFolderWithNoGameIsNamed() {
        Launch run = Launch.shipped(LuaGame.onClassPath("absent", "My game"), "--headless");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("My game: ").contains("absent", "main.lua");
    }

    @Test
    void aNameThatCannotHoldSavedDataIsRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LuaGame.onClassPath("shipped", "a/b"))
                .withMessageContaining("a/b");
    }

    @Test
    @NeedsOpenGl
    void theEnvironmentAsksForFramesAndAPictureAsItDoesOfAnyGame() throws IOException {
        Path shot = folder.resolve("shot.png");
        ProcessBuilder builder = Program.java(Main.class);
        builder.environment().putAll(Map.of("COPRA_FRAMES", "25", "COPRA_SCREENSHOT", shot.toString()));

        try (Program game = Program.start(builder)) {
            assertThat(game.awaitExit()).as(game::output).isZero();
            assertThat(game.output()).contains("(frame 25, seed 1)");
        }
        assertThat(ImageIO.read(shot.toFile()).getWidth()).isEqualTo(64);
    }

    static final class Main {
        public static void main(String[] arguments) {
            Launcher.run(GAME, arguments);
        }
    }
}
