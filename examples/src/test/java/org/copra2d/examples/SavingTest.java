package org.copra2d.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.examples.api.Example;
import org.copra2d.examples.shooter.Shooter;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the launcher lets an example use the user's folder. */
class SavingTest {
    @TempDir
    Path home;

    @Test
    @NeedsOpenGl
    void aPersonInAWindowTurnsTheSoundOffAndQuitsAndThatIsSaved() {
        try (VirtualDisplay display = VirtualDisplay.start();
                Program game = Program.start(display.attach(atHome(Announced.class)))) {
            game.awaitLine("ready");
            display.focusWindow(game);
            display.xdotool("key", "Down", "Return", "Down", "Down", "Return");
            assertThat(game.awaitExit()).isZero();
        }
        assertThat(home.resolve("Copra Starlane/preferences.txt")).content().contains("sound = false");
    }

    @Test
    void theAutopilotAndItsReplayScoreButSaveNothing(@TempDir Path folder) {
        String file = folder.resolve("game.replay").toString();
        for (ProcessBuilder run : List.of(
                atHome(Launcher.class, "shooter", "--headless", "--frames", "300", "--record", file),
                atHome(Launcher.class, "--headless", "--replay", file))) {
            try (Program game = Program.start(run)) {
                assertThat(game.awaitExit()).isZero();
                assertThat(game.output()).containsPattern("score [1-9]");
            }
        }
        assertThat(home).isEmptyDirectory();
    }

    private ProcessBuilder atHome(Class<?> main, String... arguments) {
        ProcessBuilder builder = Program.java(main, arguments);
        builder.environment().put("XDG_CONFIG_HOME", home.toString());
        return builder;
    }

    /** Says when its first scene is listening. */
    record Announced(Example example) implements Example {
        public static void main(String[] arguments) {
            System.exit(Launcher.launch(List.of(), List.of(new Announced(new Shooter())), System.out, System.err));
        }

        @Override
        public String name() {
            return example.name();
        }

        @Override
        public String summary() {
            return example.summary();
        }

        @Override
        public WindowConfig window() {
            return example.window();
        }

        @Override
        public Example persistent() {
            return new Announced(example.persistent());
        }

        @Override
        public Result start(Director director, boolean autoplay) {
            director.getScheduler().after(0.1, dt -> System.out.println("ready"));
            return example.start(director, autoplay);
        }
    }
}
