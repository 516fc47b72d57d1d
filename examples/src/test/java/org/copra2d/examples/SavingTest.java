package org.copra2d.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.examples.shooter.Shooter;
import org.copra2d.launcher.testing.Rigged;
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
                atHome(Examples.class, "shooter", "--headless", "--frames", "300", "--record", file),
                atHome(Examples.class, "--headless", "--replay", file))) {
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
    static final class Announced {
        public static void main(String[] arguments) {
            new Rigged(new Shooter(), director -> director.getScheduler().after(0.1, dt -> System.out.println("ready")))
                    .launchAndExit();
        }

        private Announced() {}
    }
}
