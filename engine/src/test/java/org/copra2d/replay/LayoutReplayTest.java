package org.copra2d.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Size;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Screen;
import org.copra2d.testing.TestPlatform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutReplayTest {
    private static final Size DESIGN = new Size(400, 300);

    @TempDir
    Path folder;

    @Test
    void aGameThatChangesItsScreenInAResizedWindowReplaysInAnyOther() {
        TestPlatform window =
                new TestPlatform(new ScreenLayout(DESIGN, ResolutionPolicy.NO_BORDER, new Size(1000, 400), 2));
        Director director = new Director(window);
        Recorder recorder = Recorder.start(director, folder.resolve("a.replay"), Map.of("level", "3"));
        List<ScreenLayout> recorded = play(director);
        for (int frame = 0; frame < 8; frame++) {
            if (frame == 2 || frame == 6) {
                // The player's resize, and then the smaller window that the system grants the game.
                window.events.add(new WindowEvent.Resized(640, 111 * frame));
            }
            director.mainLoop(1);
        }
        recorder.close();
        Recording recording = Recording.open(folder.resolve("a.replay"));
        assertThat(recorded.stream().distinct()).hasSize(4);
        assertThat(recording.getNotes()).containsOnlyKeys("level");

        for (Size size : List.of(recording.getSize(), DESIGN)) {
            Director other = Director.headless(size);
            Replay replay = Replay.start(other, recording);
            List<ScreenLayout> replayed = play(other);
            replay.playToEnd();
            assertThat(replayed).isEqualTo(recorded);
        }
    }

    @Test
    void theLayoutsNoteIsNotForGames() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Recorder.start(Director.headless(), folder.resolve("a.replay"), Map.of("copra.screen", "")))
                .withMessageContaining("copra.screen");
    }

    /** Starts a game that lays itself out by the screen, and returns the layouts that its frames see. */
    private static List<ScreenLayout> play(Director director) {
        Screen screen = director.getScreen();
        screen.setDesign(new Size(100, 100), ResolutionPolicy.FIXED_WIDTH);
        List<ScreenLayout> seen = new ArrayList<>();
        Scene scene = new Scene();
        scene.schedule(dt -> {
            scene.setPosition(
                    director.getVisibleRegion().height(), screen.getWindowSize().width());
            seen.add(screen.getLayout());
        });
        scene.scheduleOnce(dt -> screen.setWindowSize(500, 2000), 4);
        director.runWithScene(scene);
        return seen;
    }
}
