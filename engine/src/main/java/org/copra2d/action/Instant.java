package org.copra2d.action;

import java.util.function.Consumer;
import java.util.function.Function;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/** A built-in action that takes no time. */
class Instant extends Action {
    private final String name;
    private final Consumer<? super ActionTarget> effect;
    private final Function<Action, Action> reverser;
    private final @Nullable Object argument;

    /** The argument serves only {@link #toString}. */
    Instant(
            String name,
            Consumer<? super ActionTarget> effect,
            Function<Action, Action> reverser,
            @Nullable Object argument) {
        super(0);
        this.name = name;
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
        return new Call(run, effect, target);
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
    private static final class Call extends WaitRunner implements Runnable {
        private final Run run;
        private final Consumer<? super ActionTarget> effect;
        private final ActionTarget target;

        Call(Run run, Consumer<? super ActionTarget> effect, ActionTarget target) {
            super(0);
            this.run = run;
            this.effect = effect;
            this.target = target;
        }

        @Override
        void fire() {
            super.fire();
            run.callAfterEvent(this);
        }

        @Override
        public void run() {
            effect.accept(target);
        }
    }
}
