package org.copra2d.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChecksumTest {
    @TempDir
    Path folder;

    static List<Named<Consumer<Game>>> changes() {
        return List.of(
                named("x, by the least step", game -> game.hero.setPositionX(Math.nextUp(0f))),
                named("y", game -> game.hero.setPositionY(1)),
                named("scale", game -> game.hero.setScale(3, 2)),
                named("skew", game -> game.hero.setSkew(5, 4)),
                named("rotation", game -> game.hero.setRotation(1)),
                named("one axis' rotation", game -> game.hero.setRotationSkew(game.hero.getRotation(), 77)),
                named("global z", game -> game.hero.setGlobalZOrder(1)),
                named("local z", game -> game.hero.setLocalZOrder(2)),
                named("tag", game -> game.hero.setTag(1)),
                named("opacity", game -> game.hero.setOpacity(1)),
                named("tint", game -> game.hero.setRgb(1)),
                named("visibility", game -> game.hero.setVisible(false)),
                named("flip", game -> game.hero.setFlippedX(true)),
                named("pause", game -> game.hero.pause()),
                named("tree pause", game -> game.hero.pauseTree()),
                named("real time", game -> game.hero.setRealTime(true)),
                named("time scale", game -> game.hero.setTimeScale(2)),
                named("text", game -> game.label.setString("other")),
                named("a new node", game -> game.hero.addChild(new Node())),
                named("another parent", ChecksumTest::moveTheHeroUnderTheLabel),
                named("a timer", game -> game.hero.scheduleOnce(dt -> {}, 9)),
                named("the game's own state", game -> game.score++),
                named("a draw by chance", game -> game.getDirector().getRandom().nextInt()),
                named("the Director's pause", game -> game.getDirector().pause()),
                named("the notification node", game -> game.getDirector().setNotificationNode(new Node())));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangeIsFoundInTheFrameWhereItIsMade(Consumer<Game> change) {
        record(20, (recorder, game) -> {});
        Replay replay = replayChanging(7, change);

        assertThatThrownBy(replay::playToEnd)
                .isInstanceOfSatisfying(
                        DivergenceException.class,
                        diverged -> assertThat(diverged.getFrame()).isEqualTo(7))
                .hasMessage(file() + ": the replay diverged at frame 7: the scene is not as it was recorded");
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
