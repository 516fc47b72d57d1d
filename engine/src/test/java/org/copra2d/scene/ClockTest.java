package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.sequence;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.TimerHandle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Subtrees and timers on clocks of their own, and the Director's hand on time. */
class ClockTest extends DirectorFixture {
    private final Scheduler scheduler = director.getScheduler();
    private final Probe a = add("A");
    private final Probe b = add("B");

    private void seconds(int count) {
        for (int i = 0; i < count; i++) {
            director.mainLoop(1);
        }
    }

    private void sayWhen(float dt) {
        log.add("" + scheduler.getRealTime());
    }

    @Test
    void aPauseMenuSlidesInAndTakesTheClickWhileItsSiblingsStandStill() {
        a.busy().listeners().onTouch(touch -> log.add("sibling"));
        scene.pauseTree();
        Probe button = new Probe("button");
        button.listeners().onTouch(touch -> log.add("button"));
        Probe menu = new Probe("menu", button);
        menu.setRealTime(true);
        menu.runAction(moveBy(0.3, 90, 0));
        add(scene, menu, 0);

        director.mainLoop(0.1);
        assertThat(menu.getPositionX()).isEqualTo(30);
        platform.events.add(new MouseEvent.Pressed(MouseButton.LEFT, Vec2.ZERO));
        director.mainLoop(0.2);

        assertThat(menu.getPositionX()).isEqualTo(90);
        logged("button");
    }

    @Test
    void aRealTimeSubtreeIgnoresTheDirectorButNotItsOwnPauseAndScale() {
        Probe child = add(b, new Probe("child"), 0);
        child.schedule(dt -> log.add("" + dt));
        a.busy();
        b.setRealTime(true);
        b.setTimeScale(2);
        scene.setTimeScale(0.1);
        scheduler.setTimeScale(0.5);
        director.pause();
        seconds(1);
        logged("2.0");
        b.pauseTree();
        seconds(1);
        logged("");
    }

    @Test
    void aRealTimeTimerIgnoresScales() {
        scheduler.setTimeScale(0.25);
        a.timers().after(1, this::sayWhen);
        a.timers().after(3, this::sayWhen).useRealTime();
        seconds(5);
        logged("3.0 4.0");

        scheduler.setTimeScale(0);
        a.setTimeScale(0);
        a.timers().after(3, this::sayWhen).useRealTime();
        seconds(5);
        logged("8.0");
    }

    @Test
    void aRealTimeTimerStopsOnlyWithItsOwnNode() {
        TimerHandle timer = a.timers().after(10, this::sayWhen).useRealTime();
        scene.pauseTree();
        director.pause();
        seconds(2);
        a.pause();
        seconds(1);
        a.removeFromParent(false);
        seconds(1);
        assertThat(timer.remaining()).isEqualTo(8);
        log.clear();
        add(scene, a, 0);
        seconds(9);
        logged("12.0");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 4})
    void prioritiesAndDueOrderHoldAcrossClocks(double scale) {
        scheduler.setTimeScale(scale);
        b.setRealTime(true);
        a.scheduleUpdateWithPriority(0);
        b.scheduleUpdateWithPriority(1);
        add("C").scheduleUpdateWithPriority(2);
        a.timers().after(0.75 * scale, dt -> log.add("3"));
        b.timers().after(0.75, dt -> log.add("4"));
        b.timers().after(0.5, dt -> log.add("2"));
        a.timers().after(0.25 * scale, dt -> log.add("1"));
        seconds(1);
        logged("A.update B.update C.update 1 2 3 4");
    }

    @Test
    void aNodeThatMovesBetweenClocksKeepsItsTimeLeft() {
        scheduler.setTimeScale(0.5);
        b.setRealTime(true);
        Node traveller = new Node();
        TimerHandle timer = traveller.scheduleOnce(this::sayWhen, 4);
        a.addChild(traveller);
        seconds(2);
        traveller.removeFromParent(false);
        b.addChild(traveller);
        assertThat(timer.remaining()).isEqualTo(3);
        seconds(2);
        b.setRealTime(false);
        assertThat(timer.remaining()).isEqualTo(1);
        seconds(5);
        logged("6.0");
    }

    @Test
    void atHalfSpeedASequenceWaitsAndMovesTwiceAsLong() {
        a.setTimeScale(0.5);
        a.runAction(sequence(delayTime(1), moveBy(1, 100, 0)));
        List<Float> places = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            seconds(1);
            places.add(a.getPositionX());
        }
        assertThat(places).containsExactly(0f, 0f, 50f, 100f, 100f);
    }

    @Test
    void aPausedGameKeepsItsTimeLeftThroughALossOfFocus() {
        TimerHandle timer = a.scheduleOnce(this::sayWhen, 2);
        seconds(1);
        director.pause();
        platform.events.add(new WindowEvent.FocusChanged(false));
        seconds(3);
        platform.events.add(new WindowEvent.FocusChanged(true));
        seconds(3);
        assertThat(director.isPaused()).isTrue();
        assertThat(timer.remaining()).isEqualTo(1);
    }

    @Test
    void oneFrameCanBeSteppedWhilePaused() {
        a.runAction(moveBy(1, 60, 0));
        a.scheduleUpdate();
        TimerHandle timer = a.scheduleOnce(this::sayWhen, 1);
        director.pause();
        quiet.clear();
        director.stepFrame();
        seconds(2);
        logged("A.update S.draw A.draw B.draw S.draw A.draw B.draw");
        assertThat(a.getPositionX()).isEqualTo(1);
        assertThat(timer.remaining()).isEqualTo(59 / 60.0);
        assertThat(director.isPaused()).isTrue();
    }

    @Test
    void snappingEvensOutNoiseAndStaysWithinAFrameOfRealTime() {
        director.mainLoop(0);
        director.setDeltaSnapping(true);
        double real = 0;
        int corrections = 0;
        for (int frame = 0; frame < 3600; frame++) {
            real += measuredFrame(frame % 2 == 0 ? 15.0 : 18.3);
            corrections += director.getDeltaTime() == 1 / 60.0 ? 0 : 1;
            assertThat(scheduler.getTime()).isCloseTo(real, within(1 / 60.0));
        }
        // Those frames come to 60 ms less than a minute.
        assertThat(corrections).isEqualTo(3);
    }

    @Test
    void snappingLeavesRealLatenessAloneAndLosesNoTime() {
        director.mainLoop(0);
        director.setDeltaSnapping(true);
        double real = measuredFrame(25);
        assertThat(director.getDeltaTime()).isEqualTo(0.025);
        SplittableRandom random = new SplittableRandom(1);
        for (int frame = 0; frame < 5000; frame++) {
            real += measuredFrame(random.nextInt(60));
            assertThat(scheduler.getTime()).isCloseTo(real, within(1 / 60.0));
        }
    }

    private double measuredFrame(double millis) {
        platform.pass(millis);
        director.mainLoop();
        return millis / 1000;
    }

    @Test
    void theDirectorsRandomNumbersAreFixedByTheSeed() {
        director.setSeed(1234567);
        // The first outputs of SplitMix64, which the JDK's SplittableRandom also uses today.
        SplittableRandom reference = new SplittableRandom(1234567);
        assertThat(director.getRandom().nextLong())
                .isEqualTo(reference.nextLong())
                .isEqualTo(6457827717110365317L);
        assertThat(director.getRandom().nextLong()).isEqualTo(reference.nextLong());
        assertThat(director.getSeed()).isEqualTo(1234567);
        assertThat(Director.headless().getSeed()).isEqualTo(1);
    }

    @Test
    void anotherDirectorGoesOnFromTheRandomState() {
        director.getRandom().nextGaussian();
        Director other = Director.headless();
        other.setSeed(99);
        other.setRandomState(director.getRandomState());
        assertThat(other.getRandom().longs(5).toArray())
                .isEqualTo(director.getRandom().longs(5).toArray());
        assertThat(other.getSeed()).isEqualTo(99);
    }
}
