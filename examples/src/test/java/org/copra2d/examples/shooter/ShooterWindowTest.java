package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameEvent;
import org.junit.jupiter.api.Test;

class ShooterWindowTest {
    @Test
    @NeedsOpenGl
    void realKeysStartFlyFireAndPause() {
        try (VirtualDisplay display = VirtualDisplay.start();
                Program game = display.launch(Watched.class)) {
            game.awaitLine("title");
            display.focusWindow(game);
            display.xdotool("key", "Return");
            assertThat(game.awaitLine("playing")).isEqualTo(", in the middle, quiet");

            display.xdotool("keydown", "Left");
            game.awaitLine("playing, on the left, quiet");
            display.xdotool("keyup", "Left", "keydown", "d");
            game.awaitLine("playing, on the right, quiet");
            display.xdotool("keyup", "d", "keydown", "space");
            game.awaitLine("playing, on the right, firing");

            display.xdotool("key", "p", "keyup", "space");
            game.awaitLine("paused, on the right, firing");
            display.xdotool("key", "Escape");
            game.awaitLine("playing, on the right, quiet");
        }
    }

    /** The game in a window, which prints a line whenever what a player would see has changed. */
    static final class Watched {
        private final Director director;
        private String said = "";

        private Watched(Director director) {
            this.director = director;
        }

        public static void main(String[] arguments) {
            Shooter shooter = new Shooter();
            try (Desktop desktop = Desktop.openWindow(shooter.window())) {
                Director director = desktop.getDirector();
                shooter.start(director, false);
                director.listeners(1).on(FrameEvent.AFTER_DRAW, new Watched(director)::report);
                desktop.run();
            }
        }

        private void report() {
            String state = state();
            if (!state.equals(said)) {
                said = state;
                System.out.println(state);
            }
        }

        private String state() {
            if (director.isInTransition() || !(director.getRunningScene() instanceof GameScene game)) {
                return "title";
            }
            Playfield field = game.field();
            // However long the keys take to come, the ship must still be there.
            field.enemies().removeAllChildren();
            float x = field.ship().getPositionX();
            return (game.isTreePaused() ? "paused" : "playing")
                    + (x < 200 ? ", on the left" : x > 340 ? ", on the right" : ", in the middle")
                    + (field.bolts().getChildrenCount() > 0 ? ", firing" : ", quiet");
        }
    }
}
