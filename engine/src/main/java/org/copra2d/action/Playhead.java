package org.copra2d.action;

import org.copra2d.scheduler.Activity;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Run} that a step with no event needs: the time, and the runners that are under way. Among many
 * runs a step mostly waits for memory, and as a base class these few fields lie together at the start of the object.
 */
abstract class Playhead implements Activity {
    /** The ticks that have been given. */
    long time;

    /** Until this time, a step only shows the runners that are under way. */
    long quietUntil;

    /** The first of those runners, which are linked through {@link Runner#nextShown}. */
    @Nullable
    Runner firstShown;

    /** What users' code has thrown and nobody has been told of. */
    @Nullable
    Throwable failure;

    boolean advancing;

    /** Moves the time on and fires the events that it passes. Returns whether the run has caught up and goes on. */
    abstract boolean catchUp(long ticks);

    /** Always asks to go on, since a run that ends cancels its own activity. */
    @Override
    public final boolean advance(long ticks) {
        advancing = true;
        boolean quiet = time + ticks < quietUntil;
        if (quiet) {
            time += ticks;
        }
        if (quiet || catchUp(ticks)) {
            double now = (double) time;
            for (Runner runner = firstShown; runner != null; runner = runner.nextShown) {
                runner.show(now);
            }
        }
        advancing = false;
        if (failure != null) {
            Failures.rethrow(takeFailure());
        }
        return true;
    }

    /** A target's class is read because that fetches the target without calling anything that a game can override. */
    @Override
    public final int prefetch() {
        int sum = 0;
        for (Runner runner = firstShown; runner != null; runner = runner.nextShown) {
            if (runner instanceof TweenRunner tween) {
                Class<?> type = tween.target.getClass();
                sum += type == Object.class ? 1 : 0;
            }
        }
        return sum;
    }

    final @Nullable Throwable takeFailure() {
        Throwable taken = failure;
        failure = null;
        return taken;
    }
}
