package org.copra2d.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ChecksumTest {
    @TempDir
    Path folder;

    static List<Arguments> changes() {
        return List.of(
                change(
                        game -> game.hero.setPositionX(Math.nextUp(0f)),
                        "the position of HERO is (1.4E-45, 0.0), and was recorded as (0.0, 0.0)"),
                change(
                        game -> game.hero.setPosition(1, 2),
                        "the position of HERO is (1.0, 2.0), and was recorded as (0.0, 0.0)"),
                change(
                        game -> game.hero.setScale(3, 2),
                        "the scale of HERO is (3.0, 2.0), and was recorded as (2.0, 3.0)"),
                change(
                        game -> game.hero.setSkew(5, 4),
                        "the skew of HERO is (5.0, 4.0), and was recorded as (4.0, 5.0)"),
                change(game -> game.hero.setRotation(1), "the rotation of HERO is 1.0, and was recorded as 6.0"),
                change(
                        game -> game.hero.setRotationSkew(6, 77),
                        "the rotation of HERO is (6.0, 77.0), and was recorded as 6.0"),
                change(game -> game.hero.setGlobalZOrder(-1), "the global z of HERO is -1.0, and was recorded as 7.0"),
                change(game -> game.hero.setLocalZOrder(2), "the local z of HERO is 2, and was recorded as 1"),
                change(game -> game.hero.setTag(-5), "the tag of Game > Sprite #-5 [1] is -5, and was recorded as 8"),
                change(game -> game.hero.setOpacity(1), "the opacity of HERO is 1, and was recorded as 9"),
                change(game -> game.hero.setRgb(1), "the tint of HERO is #000001, and was recorded as #FFFFFF"),
                change(
                        game -> game.label.setVisible(false),
                        "the state of LABEL is hidden, and was recorded as visible"),
                change(
                        game -> game.hero.setFlippedX(true),
                        "the state of HERO is visible and flipped in x and flipped in y, and was"),
                change(
                        game -> game.label.pause(),
                        "the state of LABEL is visible and paused, and was recorded as visible"),
                change(game -> game.label.pauseTree(), "the state of LABEL is visible and paused as a tree, and was"),
                change(game -> game.label.setRealTime(true), "the state of LABEL is visible and on real time, and was"),
                change(game -> game.hero.setTimeScale(2), "the time scale of HERO is 2.0, and was recorded as 0.5"),
                change(
                        game -> game.label.setString("other"),
                        "the text of LABEL is \"other\", and was recorded as another text"),
                change(
                        game -> game.label.setString("0120"),
                        "the text of LABEL is \"0120\", and was recorded as \"0\""),
                change(
                        game -> game.hero.addChild(new Node()),
                        "the number of children of HERO is 1, and was recorded as 0"),
                change(
                        game -> moveTheHeroUnderTheLabel(game),
                        "the number of children of Game is 1, and was recorded as 2"),
                change(
                        game -> game.label.setLocalZOrder(5),
                        "Game has other children than were recorded, or has them in another order"),
                change(
                        game -> game.hero.scheduleOnce(dt -> {}, 9),
                        "the number of timers of the Director is 2, and was recorded as 1"),
                change(game -> game.score++, "the own value 1 of Game is 1, and was recorded as 0"),
                change(
                        game -> game.getDirector().getRandom().nextInt(),
                        "the number of random draws of the Director is 1, and was recorded as 0"),
                change(
                        game -> game.getDirector().pause(),
                        "the pause of the Director is true, and was recorded as false"),
                change(
                        game -> game.getDirector().setNotificationNode(new Node()),
                        "the Director has another running scene or notification node"));
    }

    private static Arguments change(Consumer<Game> change, String report) {
        return Arguments.of(
                named(report, change),
                report.replace("HERO", "Game > Sprite #8 [1]").replace("LABEL", "Game > Label [0]"));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangeIsNamedInTheFrameWhereItIsMade(Consumer<Game> change, String report) {
        record(20, (recorder, game) -> {});
        Replay replay = replayChanging(7, change);

        assertThatThrownBy(replay::playToEnd)
                .isInstanceOfSatisfying(
                        DivergenceException.class,
                        diverged -> assertThat(diverged.getFrame()).isEqualTo(7))
                .hasMessageStartingWith(file() + ": the replay diverged at frame 7: " + report);
        assertThatThrownBy(replay::playFrame).isSameAs(replay.getDivergence());
        assertThat(replay.getFramesPlayed()).isEqualTo(7);
        assertThat(replay.isFinished()).isFalse();
    }

    @Test
    void sizesNamesAndMarkedNodesAreLeftOut() {
        record(20, (recorder, game) -> {});
        Replay replay = replayChanging(7, game -> {
            game.label.setFontSize(30);
            game.hero.setName("renamed");
            game.addChild(new Meter());
        });

        replay.playToEnd();

        assertThat(replay.isFinished()).isTrue();
    }

    @Test
    void withAPeriodTheFramesSinceTheLastMatchAreNamedAndTheLastFrameIsChecked() {
        record(25, (recorder, game) -> recorder.setChecksumPeriod(10));

        assertThatThrownBy(replayChanging(13, game -> game.score++)::playToEnd)
                .hasMessageContaining("diverged in frames 11 to 20");
        assertThatThrownBy(replayChanging(24, game -> game.score++)::playToEnd)
                .hasMessageContaining("diverged in frames 21 to 25");
    }

    @Test
    void aSceneAboveTheLimitIsCheckedOnlyInTheLastFrame() {
        Director director = Director.headless();
        Recorder recorder = Recorder.inMemory(director, Map.of());
        recorder.setChecksumPeriod(2);
        recorder.setChecksumLimit(2);
        Scene scene = new Scene();
        director.runWithScene(scene);
        for (int children : new int[] {1, 1, 2, 2, 1, 1, 2, 2, 2}) {
            scene.removeAllChildren();
            for (int i = 0; i < children; i++) {
                scene.addChild(new Node());
            }
            director.mainLoop(1 / 60.0);
        }
        recorder.close();

        StringBuilder checked = new StringBuilder();
        for (FrameReader frames = Recording.of("crowd", recorder.toBytes()).frames(); frames.next(); ) {
            checked.append(frames.isChecked() ? 'x' : '.');
        }
        assertThat(checked).hasToString(".x...x..x");
    }

    @Test
    void aHugeSceneIsSummedLessOften() {
        record(10, (recorder, game) -> {
            for (int i = 0; i < 25_000; i++) {
                game.addChild(new Node());
            }
        });

        StringBuilder checked = new StringBuilder();
        for (FrameReader frames = Recording.open(file()).frames(); frames.next(); ) {
            checked.append(frames.isChecked() ? 'x' : '.');
        }
        assertThat(checked).hasToString("x..x..x..x");
    }

    private static void moveTheHeroUnderTheLabel(Game game) {
        game.hero.removeFromParent(false);
        game.label.addChild(game.hero);
    }

    private Path file() {
        return folder.resolve("a.replay");
    }

    private void record(int frames, BiConsumer<Recorder, Game> setUp) {
        Director director = Director.headless();
        try (Recorder recorder = Recorder.start(director, file())) {
            setUp.accept(recorder, new Game(director));
            for (int i = 0; i < frames; i++) {
                director.mainLoop(1 / 60.0);
            }
        }
    }

    private Replay replayChanging(int frame, Consumer<Game> change) {
        Director director = Director.headless();
        Replay replay = Replay.start(director, Recording.open(file()));
        Game game = new Game(director);
        for (int i = 1; i < frame; i++) {
            replay.playFrame();
        }
        director.getScheduler().post(() -> change.accept(game));
        return replay;
    }

    private static final class Meter extends Node {
        Meter() {
            setChecksummed(false);
            addChild(new Node());
        }
    }
}
