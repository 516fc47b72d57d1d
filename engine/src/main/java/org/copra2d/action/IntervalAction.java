package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import org.copra2d.scheduler.Ticks;

/**
 * The base for a new kind of action. Keep the subclass immutable, and what changes in the {@link Motion}. It has no
 * reverse unless it overrides {@link #reverse()}, and prints as its class and duration unless it overrides
 * {@link #toString()}.
 */
public abstract class IntervalAction extends Action {
    /**
     * Makes an action that takes {@code duration} seconds.
     *
     * @throws IllegalArgumentException if the duration is negative, NaN or above 100 years
     */
    protected IntervalAction(double duration) {
        super(Ticks.of(duration, "duration"));
    }

    /**
     * Makes the motion for one run on {@code target}, and changes nothing. This is called when the outermost action is
     * run, which may be long before this part's turn. Throw to refuse a target that does not suit.
     */
    protected abstract Motion newMotion(ActionTarget target);

    @Override
    public String toString() {
        String name = getClass().isAnonymousClass()
                ? getClass().getName()
                : getClass().getSimpleName();
        return Arguments.call(name, getDuration());
    }

    @Override
    final Runner newRunner(Run run, ActionTarget target) {
        Motion motion = requireNonNull(newMotion(target), () -> "newMotion of " + this + " returned null");
        return new TweenRunner(run, target, ticks) {
            @Override
            void begin() {
                motion.start();
            }

            @Override
            void update(double progress) {
                motion.update(progress);
            }

            @Override
            void end() {
                motion.stop();
            }
        };
    }

    @Override
    final void describe(StringBuilder text) {
        text.append(this);
    }
}
