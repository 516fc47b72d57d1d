package org.copra2d.ui;

import org.copra2d.action.Action;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.IntervalAction;
import org.copra2d.action.Motion;
import org.jspecify.annotations.Nullable;

/** Changes a {@link ProgressTimer}'s percentage. */
final class ProgressTo extends IntervalAction {
    private final @Nullable Float from;
    private final float to;

    /** With no {@code from}, it starts where its timer is. */
    ProgressTo(double seconds, @Nullable Float from, float to) {
        super(seconds);
        this.from = from;
        this.to = to;
    }

    @Override
    public Action reverse() {
        return from == null ? super.reverse() : new ProgressTo(getDuration(), to, from);
    }

    @Override
    protected Motion newMotion(ActionTarget target) {
        if (!(target instanceof ProgressTimer timer)) {
            throw new IllegalArgumentException(this + " needs a ProgressTimer, but its target is " + target);
        }
        return new Motion() {
            private float first;

            @Override
            public void start() {
                first = from == null ? timer.getPercentage() : from;
            }

            @Override
            public void update(double progress) {
                timer.setPercentage((float) (first * (1 - progress) + to * progress));
            }
        };
    }
}
