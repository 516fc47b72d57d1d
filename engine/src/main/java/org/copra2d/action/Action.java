package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import org.copra2d.scheduler.Ticks;

/**
 * An immutable recipe for changing a node over time. Any number of nodes can run one, at once or again and again.
 * {@link Actions} makes them, and {@link IntervalAction} is the base for new kinds.
 *
 * <p>An action may be nested 1,000 deep and hold 1,000,000 parts; a repeated part counts once.
 */
public abstract class Action {
    /** The duration of an action that never ends. */
    static final long ENDLESS = Long.MAX_VALUE;

    /** 200 years, where clocks stop. Longer durations are cut to this, so that a start plus a duration fits a long. */
    static final long LONGEST = 2 * (long) Ticks.MAX_SECONDS * Ticks.PER_SECOND;

    private static final int MAX_DEPTH = 1_000;
    private static final int MAX_PARTS = 1_000_000;
    private static final int MAX_TEXT = 400;

    final long ticks;
    final int depth;

    /** Whether there is a sequence in this, whose parts read their start values only when their turn comes. */
    final boolean hasSequence;

    private final int size;
    private final int seekCost;

    Action(long ticks) {
        this.ticks = ticks;
        hasSequence = false;
        depth = 1;
        size = 1;
        seekCost = 1;
    }

    Action(long ticks, Action... parts) {
        int deepest = 0;
        long count = 1;
        long cost = 1;
        boolean sequence = this instanceof Sequence;
        for (Action part : parts) {
            deepest = Math.max(deepest, part.depth);
            count += part.size;
            cost += part.seekCost();
            sequence |= part.hasSequence;
        }
        if (deepest >= MAX_DEPTH) {
            throw new IllegalArgumentException("actions may be nested at most 1,000 deep; give a long sequence all its"
                    + " parts in one call, and use repeat for what recurs");
        }
        if (count > MAX_PARTS) {
            throw new IllegalArgumentException("an action may hold at most 1,000,000 parts, but this would hold "
                    + count + "; use repeat for what recurs");
        }
        this.ticks = ticks;
        this.hasSequence = sequence;
        this.depth = deepest + 1;
        this.size = (int) count;
        this.seekCost = (int) Math.min(Integer.MAX_VALUE, cost);
    }

    /** Returns how long this takes, in seconds: 0 if it is instant, and infinity if it never ends. */
    public final double getDuration() {
        return ticks == ENDLESS ? Double.POSITIVE_INFINITY : Ticks.toSeconds(ticks);
    }

    /**
     * Returns the action that plays this one's motion backwards, easing included.
     *
     * @throws UnsupportedOperationException if this or a part of it has no reverse, as {@code moveTo} has none
     */
    public Action reverse() {
        throw new UnsupportedOperationException(this + " has no reverse");
    }

    /**
     * Returns this action with its pace changed by {@code easing}. The duration stays the same.
     *
     * @throws IllegalArgumentException if this action never ends
     */
    public final Action ease(Easing easing) {
        return new Ease(finite("ease"), requireNonNull(easing, "easing is null"), false);
    }

    /**
     * Returns this action sped up or slowed down to take {@code duration} seconds. An instant is followed by a wait.
     *
     * @throws IllegalArgumentException if this action never ends, or the duration is not from 0 to 100 years
     */
    public final Action withDuration(double duration) {
        long wanted = Ticks.of(duration, "duration");
        return finite("withDuration").ticks == 0
                ? new Sequence(this, Primitive.delay(wanted))
                : new Speed(this, (double) ticks / wanted, wanted);
    }

    /** Returns the calls that would build this action, cut short after a few hundred characters. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        describe(text);
        return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "..." : text.toString();
    }

    /** Makes the state for one run on {@code target}, and changes nothing. It throws if the target does not suit. */
    abstract Runner newRunner(Run run, ActionTarget target);

    abstract void describe(StringBuilder text);

    /** Returns about how many parts a {@link Seek} plays to get through all of this. */
    int seekCost() {
        return seekCost;
    }

    /** Returns this action, if it may be a part of {@code whole}, which needs it to end. */
    final Action finite(String whole) {
        if (ticks == ENDLESS) {
            throw new IllegalArgumentException(whole + " cannot hold " + this
                    + ", which never ends; run that by itself, or start it from a callFunc");
        }
        return this;
    }

    static Runner[] newRunners(Action[] parts, Run run, ActionTarget target) {
        Runner[] runners = new Runner[parts.length];
        for (int i = 0; i < parts.length; i++) {
            runners[i] = parts[i].newRunner(run, target);
        }
        return runners;
    }

    static void describeCall(StringBuilder text, String name, Action... parts) {
        text.append(name).append('(');
        for (int i = 0; i < parts.length && text.length() <= MAX_TEXT; i++) {
            parts[i].describe(text.append(i == 0 ? "" : ", "));
        }
        text.append(')');
    }
}
