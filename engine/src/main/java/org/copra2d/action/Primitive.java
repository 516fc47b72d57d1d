package org.copra2d.action;

import java.util.function.Function;
import org.copra2d.scheduler.Ticks;

/** A built-in action that takes time and has no parts. */
final class Primitive extends Action {
    /** Makes the state for one run. */
    @FunctionalInterface
    interface Maker {
        Runner make(Run run, ActionTarget target, long ticks);
    }

    /** Stands for the reverse of an action that is its own. */
    static final Function<Action, Action> ITSELF = action -> action;

    /** Stands for the reverse of an action that goes to a fixed value. */
    static final Function<Action, Action> NO_WAY_BACK = action -> {
        throw new UnsupportedOperationException(
                action + " has no reverse, since it does not know where it will start from");
    };

    private final String name;
    private final Maker maker;
    private final Function<Action, Action> reverser;
    private final float[] arguments;

    private Primitive(String name, long ticks, Maker maker, Function<Action, Action> reverser, float... arguments) {
        super(ticks);
        this.name = name;
        this.maker = maker;
        this.reverser = reverser;
        this.arguments = arguments;
    }

    /** The arguments, which follow the duration, serve only {@link #toString}. */
    static Action timed(
            String name, double duration, Maker maker, Function<Action, Action> reverser, float... arguments) {
        return new Primitive(name, Ticks.of(duration, "duration"), maker, reverser, arguments);
    }

    static Action delay(long duration) {
        return new Primitive("delayTime", duration, (run, target, ticks) -> new WaitRunner(ticks), ITSELF);
    }

    @Override
    public Action reverse() {
        return reverser.apply(this);
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        return maker.make(run, target, ticks);
    }

    @Override
    void describe(StringBuilder text) {
        text.append(name).append('(').append(Arguments.format(getDuration()));
        for (float argument : arguments) {
            text.append(", ").append(Arguments.format(argument));
        }
        text.append(')');
    }
}
