package org.copra2d.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.examples.shooter.Shooter;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.launcher.testing.Launch;
import org.copra2d.launcher.testing.Rigged;
import org.copra2d.replay.Recording;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinuteOfPlayTest {
    /** A move for every second. Enter starts a game, goes on after a pause, and starts another after the last life. */
    private static final List<String> MOVES = List.of(
            "key Return",
            "keydown space keydown Left",
            "keyup Left keydown Right",
            "keydown Up",
            "keyup Up keyup Right keydown Left",
            "keyup Left keydown Down",
            "keyup Down mousemove 130 300 mousedown 1 mousemove 150 290 mouseup 1",
            "keydown Left",
            "keyup Left",
            "keyup space key p");

    @Test
    @NeedsOpenGl
    void aMinuteOfTheShooterInARealWindowReplaysHeadlessToTheSameState(@TempDir Path folder) {
        Path file = folder.resolve("minute.replay");
        String result;
        try (VirtualDisplay display = VirtualDisplay.start();
                Program game = display.launch(Hurried.class, "--record", file.toString(), "--fps", "240")) {
            game.awaitLine("second ");
            // A smaller window is quicker to draw with no GPU.
            display.xdotool("windowsize", display.focusWindow(game), "270", "360");
            for (int second = 0; second < 60; second++) {
                display.xdotool(MOVES.get(second % MOVES.size()).split(" "));
                game.awaitLine("second ");
            }
            display.xdotool("key", "End");
            result = game.awaitLine("gives the result", line -> line.startsWith("shooter: "));
            assertThat(game.awaitExit()).isZero();
        }
        Recording recording = Recording.open(file);

        Launch replayed = Launch.of(Examples.all(), "--replay", file, "--headless");

        assertThat(recording.getDuration()).isGreaterThan(60);
        assertThat(result).containsPattern("(score|best) [1-9]");
        assertThat(replayed.err()).isEmpty();
        assertThat(replayed.out())
                .containsExactly(
                        result,
                        "Replayed %1$s of %1$s frames, with no divergence".formatted(recording.getFrameCount()));
    }

    /**
     * Counts each measured delta four times, so that the minute takes 15 s and 240 Hz stands for 60. It says when a
     * second has passed, and the End key ends the game.
     */
    static final class Hurried implements FrameTool {
        private final Director director;
        private int said;

        private Hurried(Director director) {
            this.director = director;
        }

        public static void main(String[] arguments) {
            new Rigged(new Shooter(), director -> director.addTool(new Hurried(director), 1)).launchAndExit(arguments);
        }

        @Override
        public boolean intercept(InputEvent event) {
            if (event.equals(new KeyEvent.Pressed(Key.END))) {
                director.end();
            }
            return false;
        }

        @Override
        public double adjustDelta(double seconds) {
            return Math.min(4 * seconds, 0.25);
        }

        @Override
        public void frameEnded(boolean played) {
            if (director.getScheduler().getRealTime() >= said + 1) {
                System.out.println("second " + ++said);
            }
        }
    }
}
