package org.copra2d.examples.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.copra2d.desktop.testing.Program;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.Scheduled;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;

/** A short soak, and a planted fault for each of its checks. */
class SoakTest {
    /** A frame after the warm-up, in which a game is being played. */
    private static final int IN_PLAY = 1800;

    private final List<Object> leaked = new ArrayList<>();

    @Test
    void aQuarterOfAnHourInASmallHeapLeaksAndMiscountsNothing() {
        try (Program soak = Program.start(Heap.exactJvm(48, Soak.class, "0.25"))) {
            int status = soak.awaitExit();

            assertThat(soak.output())
                    .contains(" 0:15:00 ", "PASSED")
                    .containsPattern(
                            "[1-9]\\d* titles, [1-9]\\d* pauses, [1-9]\\d* games lost, [1-9]\\d* intermissions")
                    .containsPattern("([1-9]\\d+) textures made and \\1 freed; [1-9]\\d+ sounds loaded")
                    .containsPattern("\\d{3},\\d{3} calls of [1-9][\\d,]+ of the game's timers");
            assertThat(status).isZero();
        }
    }

    @Test
    void badHoursAreRefused() {
        try (Program soak = Program.start(Program.java(Soak.class, "a day"))) {
            assertThat(soak.awaitExit()).isEqualTo(2);
            assertThat(soak.output()).contains("0.05 to 10000 hours", "a day");
        }
    }

    @Test
    void itFindsLeakedMemory() {
        assertFinds("bytes of live heap", director -> leaked.add(new byte[4096]));
    }

    @Test
    void itFindsALeakedScene() {
        assertFinds("scenes held: 2", once(director -> leaked.add(director.getRunningScene())));
    }

    @Test
    void itFindsALeakedTexture() {
        assertFinds("pictures open: 3", once(director -> {
            Sprite sprite = new Sprite(director.getAssets().createTexture(new Image(4, 4)));
            director.getRunningScene().addChild(sprite);
        }));
    }

    @Test
    void itFindsALeakedSound() {
        assertFinds("sounds held: 10", once(director -> director.getAudio().preload("towers/coin.wav")));
    }

    @Test
    void itFindsALoopThatIsNeverStopped() {
        assertFinds("voices held: 2", once(director -> director.getAudio().playEffect("shooter/hit.wav", true)));
    }

    @Test
    void itFindsAProbeThatIsOneFrameLate() {
        assertFinds("probe of 7.3 s .* in the wrong frame", holdForOneFrame(entry -> entry.interval() == 7.3));
    }

    @Test
    void itFindsAProbeThatIsLost() {
        assertFinds(
                "probe of 7.3 s .* calls and counted",
                once(director ->
                        timer(director, entry -> entry.interval() == 7.3).cancel()));
    }

    @Test
    void itFindsATimerOfTheGameThatIsOneFrameLate() {
        assertFinds(
                "game's timer Autopilot::think made",
                holdForOneFrame(entry -> Scheduled.nameOf(entry.callback()).equals("Autopilot::think")));
    }

    private static void assertFinds(String pattern, Consumer<Director> meddler) {
        Soak soak = new Soak(1, new PrintStream(OutputStream.nullOutputStream()), meddler);

        assertThat(String.join("\n", soak.run(Soak.MIN_HOURS))).containsPattern(pattern);
    }

    private static Consumer<Director> once(Consumer<Director> fault) {
        return director -> {
            if (director.getTotalFrames() == IN_PLAY) {
                fault.accept(director);
            }
        };
    }

    private static Consumer<Director> holdForOneFrame(Predicate<Scheduled> which) {
        return once(director -> {
            TimerHandle timer = timer(director, which);
            timer.pause();
            director.getScheduler().post(timer::resume);
        });
    }

    private static TimerHandle timer(Director director, Predicate<Scheduled> which) {
        List<TimerHandle> found = new ArrayList<>();
        director.getScheduler().forEachEntry(entry -> {
            if (entry instanceof TimerHandle timer && which.test(entry)) {
                found.add(timer);
            }
        });
        return found.get(0);
    }
}
