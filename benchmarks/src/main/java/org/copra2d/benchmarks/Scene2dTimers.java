package org.copra2d.benchmarks;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;

/** libGDX scene2d's actors in a group, each with the action that serves it as a timer. */
final class Scene2dTimers implements Contender {
    private static final class Counter extends Actor {
        final int millis;
        long calls;

        Counter(int millis) {
            this.millis = millis;
            addAction(Actions.forever(Actions.delay(millis / 1000f, Actions.run(this::count))));
        }

        private void count() {
            calls++;
        }
    }

    private final Group group = new Group();
    private long steps;

    Scene2dTimers(int[] intervals) {
        for (int millis : intervals) {
            group.addActor(new Counter(millis));
        }
    }

    @Override
    public void step() {
        group.act(1f / STEPS_PER_SECOND);
        steps++;
    }

    /** Its period is a whole number of steps, and summing floats may make that one more or fewer. */
    @Override
    public void check() {
        for (Actor child : group.getChildren()) {
            Counter counter = (Counter) child;
            long period = (counter.millis * (long) STEPS_PER_SECOND + 999) / 1000;
            Contender.require(counter.calls, steps / (period + 1), steps / (period - 1), counter.millis);
        }
    }
}
