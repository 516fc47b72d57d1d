package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.copra2d.action.Actions.moveBy;

import java.util.concurrent.CompletableFuture;
import org.copra2d.scheduler.CallbackException;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

/** Callbacks that set one another off without end, and what is left afterwards. */
class RunawayTest extends DirectorFixture {
    private int calls;

    private class Splitter extends Node {
        @Override
        public void onEnter() {
            // The bound only keeps a failing test from hanging.
            if (calls++ < 10_000) {
                scene.addChild(new Splitter());
                scene.addChild(new Splitter());
            }
        }
    }

    @Test
    void hooksThatBranchAreStoppedAtOnceAndTheRestOfTheFrameWorks() {
        scene.scheduleOnce(dt -> scene.addChild(new Splitter()), 0);
        scene.scheduleOnce(dt -> scene.addChild(new Probe("later")), 0);
        assertThatThrownBy(() -> frames(1)).hasMessageContaining("200 deep").hasNoSuppressedExceptions();
        assertThat(calls).isEqualTo(200);
        frame("later.enter later.ready");
    }

    @Test
    void eventsThatBranchAreStoppedAtOnceAndLaterOnesAreHeard() {
        for (int i = 0; i < 3; i++) {
            add("enemy").listeners().on(String.class, hit -> {
                if (calls++ < 10_000) {
                    director.dispatchEvent(hit);
                }
            });
        }
        scene.listeners().on(Integer.class, number -> log.add("heard"));
        assertThatThrownBy(() -> director.dispatchEvent("hit"))
                .hasMessageContaining("100 deep")
                .hasNoSuppressedExceptions();
        assertThat(calls).isEqualTo(300);
        director.dispatchEvent(1);
        logged("heard");
    }

    @Test
    void anOverflowInTheGamesOwnCodeIsAFaultLikeAnyOther() {
        scene.scheduleOnce(dt -> descend(Integer.MAX_VALUE, () -> {}), 0);
        scene.scheduleUpdate();
        assertThatThrownBy(() -> frames(1)).hasCauseInstanceOf(StackOverflowError.class);
        frame("S.update S.update");
    }

    @Test
    void anErrorOfTheJvmInTheEnginesWorkEndsTheDirectorAndSaysWhy() {
        OutOfMemoryError error = new OutOfMemoryError("no room");
        director.getScheduler().setErrorHandler(fault -> log.add("handled"));
        scene.scheduleOnce(
                dt -> director.getScheduler().faults().guard(() -> {
                    throw error;
                }),
                0);
        scene.schedule(scene::timer);
        assertThatThrownBy(() -> frames(1))
                .hasMessageContainingAll("no room", "cannot go on")
                .hasCause(error);
        assertThat(director.hasEnded()).isTrue();
        frame("S.leaving S.exit S.cleanup");
    }

    /** Each repetition has the stack end at another place in the engine, and every other one hides the error. */
    @RepeatedTest(16)
    void anOverflowInsideTheEngineLeavesItSoundOrEnded(RepetitionInfo info) {
        int run = info.getCurrentRepetition();
        scene.schedule(dt -> calls++, FRAME);
        scene.scheduleOnce(
                dt -> {
                    Runnable spawn = () -> descend(run, this::spawnForever);
                    if (run % 2 == 0) {
                        spawn.run();
                    } else {
                        assertThatThrownBy(spawn::run).isInstanceOf(StackOverflowError.class);
                    }
                },
                0);
        CompletableFuture.runAsync(this::checkSoundOrEnded, task -> new Thread(null, task, "game", 256 << 10).start())
                .join();
    }

    private void checkSoundOrEnded() {
        Throwable thrown = catchThrowable(() -> frames(2));
        if (director.hasEnded()) {
            assertThat(thrown).isInstanceOf(CallbackException.class).hasMessageContaining("cannot go on");
            assertThat(log).contains("S.cleanup");
            return;
        }
        calls = 0;
        frames(5);
        assertThat(calls).isEqualTo(5);
        director.replaceScene(new Scene());
        frames(1);
        assertThat(director.getScheduler().getTimerCount()).isZero();
    }

    private void spawnForever() {
        Node node = new Node();
        node.scheduleUpdate();
        node.runAction(moveBy(1, 1, 1));
        scene.addChild(node);
        node.schedule(dt -> {}, 1).rewind();
        if (scene.isRunning()) {
            spawnForever();
        }
    }

    private static void descend(int levels, Runnable then) {
        if (levels == 0) {
            then.run();
        } else {
            descend(levels - 1, then);
        }
    }
}
