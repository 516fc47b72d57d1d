package org.copra2d.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.copra2d.debug.Inspector;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.copra2d.scheduler.CallbackException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private final FakeWindow screen = new FakeWindow();
    private final Director director = screen.director;
    private Game recorded;
    private Recording recording;
    private Replay replay;
    private Game game;

    @TempDir
    Path folder;

    @BeforeEach
    void startAReplay() {
        recorded = Game.record(folder.resolve("a.replay"));
        recording = Recording.open(folder.resolve("a.replay"));
        replay = Replay.start(director, recording);
        game = new Game(director);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 4})
    void atAnySpeedEveryCallbackFallsOnTheSameFrame(double speed) {
        replay.setSpeed(speed);

        runToTheEnd(each -> each.frame(new KeyEvent.Pressed(Key.RIGHT)));

        assertPlayedAlike();
        assertThat(screen.shown / 60.0).isCloseTo(recording.getDuration() / speed, withinPercentage(4));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 4})
    void givenDeltasSetThePaceAsMeasuredOnesDo(double speed) {
        replay.setSpeed(speed);

        runToTheEnd(each -> director.mainLoop(1 / 144.0));

        assertPlayedAlike();
        assertThat(screen.shown / 144.0).isCloseTo(recording.getDuration() / speed, withinPercentage(2));
    }

    @Test
    void theTimeThatUnshownFramesTakeCountsTowardsThePace() {
        replay.setSpeed(4);
        director.addTool(costing(2), 0);

        runToTheEnd(each -> each.frame(8));

        assertPlayedAlike();
        assertThat(screen.nanos / 1e9).isCloseTo(recording.getDuration() / 4, withinPercentage(5));
    }

    @Test
    void aMachineThatCannotKeepUpStillShowsFrames() {
        replay.setSpeed(Replay.MAX_SPEED);
        director.addTool(costing(20), 0);

        runToTheEnd(each -> each.frame(1));

        assertPlayedAlike();
        assertThat(screen.shown).isBetween(30, 60);
    }

    @Test
    void playingByHandGivesEveryKindOfEventBack() {
        replay.playToEnd();

        assertPlayedAlike();
        assertThat(game.heard).containsSequence(Game.EVERY_EVENT);
        assertThat(replay.playFrame()).isFalse();
    }

    @Test
    void afterAReplayByHandTheGameGoesOnLive() {
        Director first = Director.headless(FakeWindow.SIZE);
        Recorder recorder = Recorder.start(first, folder.resolve("b.replay"));
        new Game(first);
        first.mainLoop(0.1);
        recorder.close();
        Director second = Director.headless(FakeWindow.SIZE);
        Replay brief = Replay.start(second, Recording.open(folder.resolve("b.replay")));
        Game live = new Game(second);
        brief.playToEnd();

        second.getInput().inject(new KeyEvent.Pressed(Key.RIGHT));
        second.mainLoop(0.5);

        assertThat(live.hero.getPositionX()).isEqualTo(50);
    }

    @Test
    void anEarlierToolThatSkipsSlowsAndTakesKeysChangesOnlyThePace() {
        replay.setSpeed(4);
        director.addTool(new Meddler(), 0);

        runToTheEnd(each -> each.frame(new KeyEvent.Pressed(Key.P)));

        assertPlayedAlike();
    }

    @Test
    void theInspectorFreezesStepsAndSlowsAReplay() {
        Inspector inspector = Inspector.install(director);
        inspector.setShown(true);
        inspector.setFrozen(true);
        screen.frame();
        screen.frame();
        assertThat(replay.getFramesPlayed()).isZero();

        inspector.step();
        screen.frame();
        screen.frame();
        assertThat(replay.getFramesPlayed()).isOne();

        inspector.setFrozen(false);
        inspector.setSpeed(0.25);
        runToTheEnd(FakeWindow::frame);
        assertPlayedAlike();
        assertThat(screen.shown / 60.0).isCloseTo(4 * recording.getDuration(), withinPercentage(4));
    }

    @Test
    void whatAnEarlierToolDidWhileRecordingReplaysWithoutIt() {
        FakeWindow first = new FakeWindow();
        Recorder recorder = Recorder.start(first.director, folder.resolve("b.replay"));
        first.director.addTool(new Meddler(), 0);
        Game meddled = new Game(first.director);
        for (int i = 0; i < 100; i++) {
            first.frame(
                    new KeyEvent.Pressed(Key.P),
                    i % 2 == 0 ? new KeyEvent.Pressed(Key.A) : new KeyEvent.Released(Key.A));
        }
        recorder.close();

        Director second = Director.headless(FakeWindow.SIZE);
        Replay plain = Replay.start(second, Recording.open(folder.resolve("b.replay")));
        Game again = new Game(second);
        plain.playToEnd();

        assertThat(plain.getFramesPlayed()).isEqualTo(67);
        assertThat(again.log).isEqualTo(meddled.log).anyMatch(line -> line.endsWith("key A"));
    }

    @Test
    void theCloseButtonEndsAReplay() {
        screen.frame();
        screen.frame(new WindowEvent.CloseRequested());
        screen.frame();

        assertThat(director.hasEnded()).isTrue();
        assertThat(replay.isFinished()).isFalse();
        assertThat(replay.getDivergence()).isNull();
    }

    @Test
    void aDivergenceInAWindowEndsTheDirectorAndComesOutOfTheLoop() {
        replay.setSpeed(4);
        game.scheduleOnce(dt -> {}, 100);

        assertThatThrownBy(() -> runToTheEnd(FakeWindow::frame))
                .isInstanceOf(CallbackException.class)
                .hasMessageContaining("a.replay: the replay diverged at frame 1")
                .cause()
                .isSameAs(replay.getDivergence());
        screen.frame();
        assertThat(director.hasEnded()).isTrue();
        assertThat(replay.getFramesPlayed()).isOne();
    }

    @Test
    void aGameThatEndsEarlyHasDiverged() {
        replay.playFrame();
        director.end();

        assertThatThrownBy(replay::playToEnd)
                .isInstanceOf(DivergenceException.class)
                .hasMessageEndingWith("diverged at frame 2: the game has ended, and the recorded one went on");
    }

    @Test
    void stoppedAnimationIsStartedByAPostOrElseReported() {
        director.stopAnimation();
        assertThatThrownBy(replay::playToEnd).hasMessageContainingAll("frame 1 of", "animation is stopped");

        director.getScheduler().post(director::startAnimation);
        replay.playToEnd();
        assertPlayedAlike();
    }

    @Test
    void aReplayNeedsAFreshDirectorOfTheRecordedSize() {
        assertThatThrownBy(() -> Replay.start(Director.headless(), recording))
                .isInstanceOf(RecordingException.class)
                .hasMessageContainingAll("a.replay", "400.0 by 300.0", "960.0 by 640.0");
        replay.playFrame();
        assertThatThrownBy(() -> Replay.start(director, recording)).hasMessageContaining("before the Director's first");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, 1001, Double.NaN})
    void aBadSpeedIsRefused(double speed) {
        assertThatThrownBy(() -> replay.setSpeed(speed)).hasMessageEndingWith("but is " + speed);
        assertThat(replay.getSpeed()).isOne();
    }

    private void runToTheEnd(Consumer<FakeWindow> frame) {
        for (int i = 0; i < 10_000 && !director.hasEnded(); i++) {
            frame.accept(screen);
        }
        assertThat(director.hasEnded()).isTrue();
    }

    private void assertPlayedAlike() {
        assertThat(replay.isFinished()).isTrue();
        assertThat(game.log).hasSizeGreaterThan(400).isEqualTo(recorded.log);
        assertThat(game.state()).isEqualTo(recorded.state());
        assertThat(director.getTotalFrames()).isEqualTo(240);
    }

    /** Makes every frame take about this long. */
    private FrameTool costing(int millis) {
        return new FrameTool() {
            @Override
            public void frameEnded(boolean played) {
                screen.nanos += millis * 1_000_000L + director.getTotalFrames();
            }
        };
    }

    /** Does what an inspector may: it takes P, skips every third frame and slows the others. */
    private static final class Meddler implements FrameTool {
        private int frames;

        @Override
        public boolean intercept(InputEvent event) {
            return event instanceof KeyEvent key && key.key() == Key.P;
        }

        @Override
        public double adjustDelta(double seconds) {
            return ++frames % 3 == 0 ? SKIP : seconds * 0.3;
        }
    }
}
