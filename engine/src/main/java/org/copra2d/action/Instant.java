package org.copra2d.action;

import java.util.function.Consumer;
import java.util.function.Function;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/** A built-in action that takes no time. */
class Instant extends Action {
    /** What a {@link Seek} does with an instant that is past. */
    enum Past {
        /** It only changes the target's looks, so it happens. */
        APPLIED,
        SKIPPED,
        /** It removes the target with cleanup, which ends the run if that is the target's own. */
        REMOVAL
    }

    private final String name;
    private final Past past;
    private final Consumer<? super ActionTarget> effect;
    private final Function<Action, Action> reverser;
    private final @Nullable Object argument;

    /** The argument serves only {@link #toString}. */
    Instant(
            String name,
            Past past,
            Consumer<? super ActionTarget> effect,
            Function<Action, Action> reverser,
            @Nullable Object argument) {
        super(0);
        this.name = name;
        this.past = past;
        this.effect = effect;
        this.reverser = reverser;
        this.argument = argument;
    }

    @Override
    public final Action reverse() {
        return reverser.apply(this);
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        return new Call(run, target);
    }

    @Override
    final void describe(StringBuilder text) {
        if (argument instanceof Vec2 point) {
            text.append(Arguments.call(name, point.x(), point.y()));
        } else {
            text.append(argument == null ? Arguments.call(name) : Arguments.call(name, argument));
        }
    }

    /** Has the run call the effect, once the tree has moved past it. */
    private final class Call extends WaitRunner implements Runnable {
        private final Run run;
        private final ActionTarget target;

        Call(Run run, ActionTarget target) {
            super(0);
            this.run = run;
            this.target = target;
        }

        @Override
        void fire() {
            super.fire();
            if (!run.isSeeking() || past == Past.APPLIED) {
                run.callAfterEvent(this);
            } else {
                run.callAfterEvent(past == Past.REMOVAL ? () -> run.endByRemoval(target) : null);
            }
        }

        @Override
        public void run() {
            effect.accept(target);
        }
    }
}
