package org.copra2d.benchmarks.work;

import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.actions.DelayAction;

/** scene2d's match for a {@link Counter}. */
public class CountingActor extends Actor implements Runnable {
    private long calls;

    /** Adds and returns the action that serves as a repeating timer, with part of its first interval gone by. */
    public final Action every(float seconds, float waited) {
        DelayAction delay = Actions.delay(seconds, Actions.run(this));
        delay.setTime(waited);
        Action timer = Actions.forever(delay);
        addAction(timer);
        return timer;
    }

    /** Counts a call. */
    @Override
    public final void run() {
        calls++;
    }

    /** Returns the calls so far. */
    public final long calls() {
        return calls;
    }
}
