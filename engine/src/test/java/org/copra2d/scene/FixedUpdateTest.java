package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.scheduler.FixedStep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedUpdateTest extends DirectorFixture {
    private final FixedStep fixed = director.getScheduler().getFixedStep();
    private final List<Float> deltas = new ArrayList<>();

    private Node body(Consumer<Float> behaviour) {
        Node body = new Node() {
            @Override
            public void fixedUpdate(float dt) {
                behaviour.accept(dt);
            }
        };
        body.scheduleFixedUpdate();
        scene.addChild(body);
        return body;
    }

    private int stepsIn(double seconds) {
        deltas.clear();
        director.mainLoop(seconds);
        return deltas.size();
    }

    @Test
    void fixedUpdatesRunByPriorityBeforeAllElse() {
        scene.busy();
        body(dt -> log.add("second"));
        body(dt -> log.add("first")).scheduleFixedUpdateWithPriority(-1);
        director.mainLoop(2 / 60.0);
        logged("first second first second S.action S.update S.timer");
    }

    @Test
    void stepsPastTheCapAreDroppedAndReported() {
        body(deltas::add);
        fixed.setInterval(0.01);
        fixed.setMaxSteps(8);
        assertThat(stepsIn(3600)).isEqualTo(8);
        assertThat(fixed.getDroppedCount()).isEqualTo(360_000 - 8);
        assertThat(stepsIn(0.01)).isEqualTo(1);
        assertThat(deltas).containsExactly(0.01f);
    }

    @Test
    void sixtyHertzOnAFastDisplayStepsOnEveryFourthFrame() {
        body(deltas::add);
        for (int frame = 1; frame <= 24_000; frame++) {
            assertThat(stepsIn(1 / 240f)).isEqualTo(frame % 4 == 0 ? 1 : 0);
        }
    }

    @Test
    void anIntervalAboveTheDeltaCapStillKeepsTime() {
        body(deltas::add);
        fixed.setInterval(1);
        director.mainLoop(0);
        for (int frame = 0; frame < 500; frame++) {
            platform.pass(20);
            director.mainLoop();
        }
        assertThat(deltas).hasSize(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void exactlyOneFixedStepSeesAPress(int stepsInItsFrame) {
        Consumer<Float> watch = dt -> {
            if (director.getInput().wasKeyPressed(Key.SPACE)) {
                log.add(director.getInput().getEvents().size() + " events");
            }
        };
        body(watch);
        body(watch).setRealTime(true);
        platform.events.addAll(List.of(new KeyEvent.Pressed(Key.SPACE), new KeyEvent.Released(Key.SPACE)));
        director.mainLoop(stepsInItsFrame / 60.0);
        frames(10);
        logged("2 events 2 events");
    }

    @Test
    void aPressWhilePausedIsNotKeptForTheGame() {
        body(dt -> log.add("" + director.getInput().wasKeyPressed(Key.ENTER)));
        director.pause();
        platform.events.add(new KeyEvent.Pressed(Key.ENTER));
        director.mainLoop(1);
        director.resume();
        director.mainLoop(1 / 60.0);
        logged("false");
    }

    @Test
    void whatAFixedStepAddsRunsInTheNextOneHoweverTheFramesFall() {
        Node[] parent = new Node[1];
        parent[0] = body(dt -> {
            parent[0].unscheduleFixedUpdate();
            body(deltas::add);
        });
        assertThat(stepsIn(3 / 60.0)).isEqualTo(2);
    }

    @Test
    void theSchedulersScaleChangesTheRateAndANodesChangesItsDt() {
        fixed.setInterval(0.25);
        body(deltas::add).setTimeScale(0.5);
        director.getScheduler().setTimeScale(2);
        assertThat(stepsIn(0.5)).isEqualTo(4);
        assertThat(deltas).containsOnly(0.125f);
    }

    @Test
    void aRealTimeNodeKeepsSteppingWhileTheGameIsPaused() {
        body(dt -> log.add("game"));
        body(deltas::add).setRealTime(true);
        director.pause();
        assertThat(stepsIn(0.1)).isEqualTo(6);
        logged("");
    }

    @Test
    void pausingUnschedulingAndFaultsWorkAsForUpdates() {
        Node body = body(deltas::add);
        Node faulty = body(dt -> {
            throw new IllegalStateException("boom");
        });
        assertThatThrownBy(() -> stepsIn(0.05)).hasMessageContaining("fixedUpdate of");
        assertThat(deltas).hasSize(3);
        faulty.unscheduleAllSelectors();
        body.pause();
        assertThat(stepsIn(0.05)).isZero();
    }

    @Test
    void badSettingsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> fixed.setInterval(0));
        assertThatIllegalArgumentException().isThrownBy(() -> fixed.setInterval(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> fixed.setMaxSteps(0));
        assertThat(fixed.getInterval()).isEqualTo(1 / 60.0);
    }

    @Test
    void thePressThatChangesTheSceneDoesNotReachTheNextOne() {
        Scene next = new Scene();
        next.timers()
                .scheduleFixedUpdate(
                        dt -> deltas.add((float) director.getInput().getEvents().size()), 0);
        scene.listeners().onKeyPressed(key -> director.replaceScene(next));
        platform.events.add(new KeyEvent.Pressed(Key.SPACE));
        director.mainLoop(1 / 240.0);
        director.mainLoop(1 / 60.0);
        assertThat(deltas).containsExactly(0f);
    }
}
