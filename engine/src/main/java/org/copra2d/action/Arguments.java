package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import java.util.StringJoiner;
import org.copra2d.scheduler.Ticks;

/** Checks and prints the arguments of actions and easings. */
final class Arguments {
    private Arguments() {}

    /**
     * Reads what {@link ActionHandle#getElapsed} gave as the very tick that it was. {@link Ticks#of} would take one that
     * happens to be a float for the round number nearby.
     */
    static long elapsed(double seconds) {
        long asWritten = Ticks.of(seconds, "elapsed");
        long nearest = nearestTicks(seconds);
        return Ticks.toSeconds(nearest) == seconds ? nearest : asWritten;
    }

    /** The whole seconds are kept apart, so that the product's rounding cannot cost a tick. */
    static long nearestTicks(double seconds) {
        long whole = (long) seconds;
        return whole * Ticks.PER_SECOND + Math.round((seconds - (double) whole) * Ticks.PER_SECOND);
    }

    static void finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be finite, but is " + value);
        }
    }

    static void finitePoint(float x, float y) {
        finite("x", x);
        finite("y", y);
    }

    static void positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be above 0 and finite, but is " + value);
        }
    }

    static void count(String name, int value) {
        if (value < 0) {
            throw new IllegalArgumentException(name + " must be 0 or more, but is " + value);
        }
    }

    static void channel(String name, int value, int lowest) {
        if (value < lowest || value > 255) {
            throw new IllegalArgumentException(name + " must be " + lowest + " to 255, but is " + value);
        }
    }

    static void channels(int red, int green, int blue, int lowest) {
        channel("red", red, lowest);
        channel("green", green, lowest);
        channel("blue", blue, lowest);
    }

    /** Copies the caller's array, since an action never changes. */
    static Action[] copy(Action[] actions) {
        Action[] copy = requireNonNull(actions, "actions is null").clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == null) {
                throw new NullPointerException("actions[" + i + "] is null");
            }
        }
        return copy;
    }

    static String call(String name, Object... arguments) {
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (Object argument : arguments) {
            text.add(argument instanceof Number number ? format(number) : argument.toString());
        }
        return text.toString();
    }

    static String format(Number number) {
        // Adding 0 turns the -0.0 of a reversed action into 0.0.
        String text = number instanceof Integer ? number.toString() : Float.toString(number.floatValue() + 0f);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }
}
