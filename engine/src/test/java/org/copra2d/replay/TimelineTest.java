package org.copra2d.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameEvent;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest {
    private final FakeWindow window = new FakeWindow();
    private final List<Game> games = new ArrayList<>();
    private final List<Throwable> faults = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void afterAnySeekTheGameIsAsPlainPlayLeavesItAtThatFrame() {
        Timeline timeline = openGame();
        timeline.setPaused(true);

        for (long frame : new long[] {100, 37, 240, 239, 1, 180}) {
            timeline.seek(frame);
            window.frame();
            window.frame();

            Director plain = Director.headless(FakeWindow.SIZE);
            Replay replay = Replay.start(plain, timeline.getRecording());
            Game expected = new Game(plain);
            while (replay.getFramesPlayed() < frame) {
                replay.playFrame();
            }
            assertThat(timeline.getFrame()).isEqualTo(frame);
            assertThat(game().log).isEqualTo(expected.log);
            assertThat(game().state()).isEqualTo(expected.state());
            assertThat(timeline.getDirector().getVisibleRegion()).isEqualTo(window.director.getVisibleRegion());
        }
        assertThat(games).as("only going back starts the game again").hasSize(4);
        assertThat(faults).isEmpty();
    }

    @Test
    void itPlaysAtTheRecordedPaceTimesItsSpeedAndStaysAtTheEnd() {
        Timeline timeline = openGame();
        frames(60);
        assertThat(timeline.getTime()).isBetween(0.95, 1.05);

        timeline.setSpeed(2);
        frames(30);
        assertThat(timeline.getTime()).isBetween(1.95, 2.05);

        frames(100);
        assertThat(timeline.getFrame()).isEqualTo(240);
        assertThat(timeline.isPaused()).isTrue();
        assertThat(timeline.getDirector().hasEnded()).isFalse();
        assertThat(games).hasSize(1);
    }

    @Test
    void aLongSeekLeavesTheWindowItsFramesAndCanBeSentElsewhere() {
        Timeline timeline = open(recordGame(), director -> {
            games.add(new Game(director));
            director.listeners(1).on(FrameEvent.AFTER_DRAW, () -> window.pass(10));
        });
        timeline.setPaused(true);
        timeline.seek(200);
        for (int frame = 0; frame < 3; frame++) {
            window.frame(5);
        }
        assertThat(timeline.getFrame()).isEqualTo(15);
        assertThat(timeline.getTarget()).isEqualTo(200);
        assertThat(window.shown).isEqualTo(3);

        timeline.seek(22);
        frames(2);
        assertThat(timeline.getFrame()).isEqualTo(22);
        assertThat(timeline.isSeeking()).isFalse();
        assertThat(games).hasSize(1);
    }

    @Test
    void theGameHearsNoLiveInputAndTheCloseButtonEndsBoth() {
        Timeline timeline = openGame();
        window.frame();
        window.frame(new KeyEvent.Pressed(Key.A), new WindowEvent.Resized(10, 10));
        window.frame(new WindowEvent.CloseRequested());
        assertThat(window.director.getScreen().getWindowSize()).isEqualTo(FakeWindow.SIZE);
        window.frame();

        assertThat(game().heard).isEmpty();
        assertThat(window.director.hasEnded()).isTrue();
        assertThat(timeline.getDirector().hasEnded()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"timer", "listener", "draw", "overflow"})
    void aStepFromTheFrameBeforeAFaultMeetsItAndAStepBackUndoesIt(String place) {
        Consumer<Director> start = director -> director.runWithScene(new Faulty(place));
        Timeline timeline = open(recordUntilFault(start), start);
        assertThat(timeline.getRecording().getFrameCount()).isEqualTo(10);
        timeline.setPaused(true);
        timeline.seek(9);

        for (int round = 1; round <= 2; round++) {
            frames(20);
            assertThat(timeline.getFrame()).isEqualTo(9);
            assertThat(timeline.getFault()).isNull();

            timeline.step();
            frames(20);
            timeline.step();
            frames(1);
            assertThat(faults).hasSize(round);
            assertThat(timeline.getFault()).extracting(Timeline.Fault::frame).isEqualTo(10L);
            assertThat(timeline.getDirector().getRunningScene()).isNotNull();
            timeline.stepBack();
        }
        assertThat(timeline.getFaultyFrames()).containsExactly(10L);
    }

    @Test
    void atFrameZeroTheGameHasNotStartedSoAStepMeetsAFaultInItsStartUp() {
        Consumer<Director> start = director -> {
            throw new IllegalStateException("no level");
        };
        Timeline timeline = open(recordUntilFault(start), start);
        timeline.setPaused(true);
        frames(2);
        assertThat(faults).isEmpty();

        timeline.step();
        frames(2);
        assertThat(faults).singleElement().hasToString("java.lang.IllegalStateException: no level");
        assertThat(timeline.getFault()).isEqualTo(new Timeline.Fault(0, "IllegalStateException: no level"));

        timeline.stepBack();
        frames(1);
        assertThat(timeline.getFault()).isNull();
    }

    @Test
    void aStepAfterTheLastFrameMeetsAFaultInTheCleanUpAndGoingBackDoesNot() {
        Timeline timeline = open(recordGame(), director -> {
            games.add(new Game(director));
            Node hidden = new Node() {
                @Override
                public void onExit() {
                    throw new IllegalStateException("on the way out");
                }
            };
            hidden.setChecksummed(false);
            game().addChild(hidden);
        });
        for (long frame : new long[] {50, 20, 240}) {
            timeline.seek(frame);
            timeline.finishSeek();
        }
        assertThat(faults).isEmpty();

        timeline.step();
        timeline.finishSeek();
        assertThat(faults).singleElement().asString().contains("on the way out");
    }

    @Test
    void aDivergencePausesItAndASeekGoesPastThat() {
        Timeline timeline = open(recordGame(), director -> {
            games.add(new Game(director));
            director.listeners(1).on(FrameEvent.AFTER_UPDATE, () -> {
                if (director.getTotalFrames() == 49) {
                    game().hero.setRotation(0);
                }
            });
        });
        timeline.setSpeed(8);
        frames(20);
        assertThat(timeline.getFrame()).isEqualTo(50);
        assertThat(timeline.isPaused()).isTrue();

        timeline.seek(10);
        timeline.finishSeek();
        timeline.seek(90);
        timeline.finishSeek();
        assertThat(timeline.getFrame()).isEqualTo(90);
        assertThat(timeline.getFault()).extracting(Timeline.Fault::frame).isEqualTo(50L);
        assertThat(faults).singleElement().isInstanceOf(DivergenceException.class);
    }

    @Test
    void aSeekStopsWhereTheGameEndsEarly() {
        Timeline timeline = open(recordGame(), director -> {
            games.add(new Game(director));
            director.listeners(1).on(FrameEvent.AFTER_UPDATE, () -> {
                if (director.getTotalFrames() == 49) {
                    director.end();
                }
            });
        });
        timeline.seek(200);
        timeline.finishSeek();

        assertThat(timeline.getFrame()).isEqualTo(51);
        assertThat(timeline.isAtEnd()).isTrue();
        assertThat(faults).isNotEmpty().allMatch(DivergenceException.class::isInstance);
    }

    @Test
    void aFrameOutsideTheRecordingIsRefused() {
        Timeline timeline = openGame();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> timeline.seek(241))
                .withMessage("frame must be from 0 to 240, but is 241");
        assertThatIllegalArgumentException().isThrownBy(() -> timeline.seek(-1));
        assertThat(timeline.isSeeking()).isFalse();
    }

    private Game game() {
        return games.get(games.size() - 1);
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            window.frame(1000 / 60.0);
        }
    }

    private Recording recordGame() {
        Game.record(folder.resolve("game.replay"));
        return Recording.open(folder.resolve("game.replay"));
    }

    private Timeline openGame() {
        return open(recordGame(), director -> games.add(new Game(director)));
    }

    private Timeline open(Recording recording, Consumer<Director> start) {
        Timeline timeline = Timeline.open(window.director, recording, start);
        timeline.setFaultHandler(faults::add);
        return timeline;
    }

    private static Recording recordUntilFault(Consumer<Director> start) {
        FakeWindow live = new FakeWindow();
        Recorder recorder = Recorder.inMemory(live.director, Map.of());
        assertThatThrownBy(() -> {
            start.accept(live.director);
            for (int frame = 1; frame <= 10; frame++) {
                live.frame(new KeyEvent.Pressed(Key.A), new KeyEvent.Released(Key.A));
            }
        });
        recorder.close();
        return Recording.of("fault", recorder.toBytes());
    }

    /** Throws in its tenth frame. It counts its calls, so a picture that was drawn once more would bring that forward. */
    private static final class Faulty extends Scene {
        private final String place;
        private int calls;

        Faulty(String place) {
            this.place = place;
            // Timers and listeners miss the first frame, at whose end the scene enters.
            calls = place.equals("draw") ? 0 : 1;
            schedule(dt -> call("timer"));
            schedule(dt -> call("overflow"));
            listeners().onKeyPressed(key -> call("listener"));
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.redrawEveryFrame();
            call("draw");
        }

        private void call(String from) {
            if (from.equals(place) && ++calls >= 10) {
                if (from.equals("overflow")) {
                    throw new StackOverflowError();
                }
                throw new IllegalStateException("a bug in the " + place);
            }
        }
    }
}
