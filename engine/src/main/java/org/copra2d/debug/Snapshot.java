package org.copra2d.debug;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduled;

/**
 * The updates, timers and actions that were live at one moment, and why any stood still. It is plain data that keeps no
 * node alive, and its {@code toString()} is a table. Taking one changes nothing and takes time in proportion to the rows.
 */
public record Snapshot(List<Row> rows) {
    private static final int PRINTED_ROWS = 100;

    /** Makes a snapshot of a copy of the rows. */
    public Snapshot {
        rows = List.copyOf(rows);
    }

    /**
     * Lists all that is attached to the Director's scheduler, and all in the scenes on its stack. No inspector is needed;
     * {@link Inspector#snapshot()} adds costs, and nodes that were removed without cleanup.
     *
     * @throws IllegalStateException on a thread that does not own the Director
     */
    public static Snapshot of(Director director) {
        return Rows.snapshot(
                Entries.of(requireNonNull(director, "director is null"), List.of()), director, entry -> Cost.NONE);
    }

    /**
     * Lists what a node and those below it have, whether or not they are in a scene.
     *
     * @throws IllegalStateException if the node is running and this is not its Director's thread
     */
    public static Snapshot of(Node node) {
        List<Scheduled> entries = Entries.under(requireNonNull(node, "node is null"));
        return Rows.snapshot(entries, null, entry -> Cost.NONE);
    }

    /** Returns a snapshot of the rows that pass, as in {@code filter(Snapshot.Row::isStandingStill)}. */
    public Snapshot filter(Predicate<? super Row> test) {
        return new Snapshot(rows.stream().filter(test).toList());
    }

    /**
     * Returns a table, with the rows that stand still first, and a count of those that it leaves out.
     *
     * @throws IllegalArgumentException if {@code maxRows} is negative
     */
    public String toTable(int maxRows) {
        if (maxRows < 0) {
            throw new IllegalArgumentException("maxRows must be 0 or more, but is " + maxRows);
        }
        return Table.of(rows, maxRows);
    }

    /** Returns a {@linkplain #toTable table} of at most 100 rows. */
    @Override
    public String toString() {
        return toTable(PRINTED_ROWS);
    }

    /** One update, timer or action. Times are seconds on its own clock, before any time scale. */
    public sealed interface Row permits TakenRow {
        /** Returns what it is. */
        Kind kind();

        /** Returns the {@code toString()} of its node, or of its agenda's owner. */
        String owner();

        /** Returns a name such as {@code Enemy::fire}, {@code lambda in Enemy.onEnter:42} or {@code moveBy(1, 9, 0)}. */
        String callback();

        /** Returns a timer's string key, or an empty string. */
        String key();

        /** Returns the time between calls: 0 for every frame; NaN for a one-shot, an action, or where unknown. */
        double interval();

        /** Returns the time to a timer's next call or an action's end, which may be infinity; NaN for an update. */
        double remaining();

        /** Returns the calls made so far; for an action, the steps that it has taken. */
        long calls();

        /** Returns what its calls took while an inspector was measuring. */
        Cost cost();

        /** Returns every reason why it stands still, nearest first, or none if it runs. */
        List<Obstacle> obstacles();

        /** Tells whether anything keeps its time from passing. */
        default boolean isStandingStill() {
            return !obstacles().isEmpty();
        }

        /** Returns the obstacles in words, or an empty string. */
        default String why() {
            return obstacles().stream().map(Obstacle::toString).collect(Collectors.joining("; "));
        }
    }

    /** What a row stands for. */
    public enum Kind {
        FIXED_UPDATE,
        ACTION,
        UPDATE,
        TIMER,
        SCRIPT_TIMER;

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** The real time that the calls took while an inspector was measuring. */
    public record Cost(long calls, double totalSeconds, double worstSeconds) {
        /** The cost of what has not been measured. */
        public static final Cost NONE = new Cost(0, 0, 0);

        /** Returns the seconds of an average call, or NaN if none was measured. */
        public double meanSeconds() {
            return totalSeconds / calls;
        }
    }

    /** A kind of reason to stand still. */
    public enum Reason {
        /** The timer was paused through its handle. */
        TIMER_PAUSED,
        /** Its node or agenda was paused. */
        OWNER_PAUSED,
        /** The culprit, which is its node or an ancestor, has {@code pauseTree()} in force, or its agenda is held. */
        TREE_PAUSED,
        /** The culprit's time scale is 0. What runs every frame is still called, with a {@code dt} of 0. */
        ZERO_SCALE,
        /** The culprit, which is the root of its tree, is no scene: it was removed, or never added. */
        NOT_IN_SCENE,
        /** The culprit is a scene that is not running: it is under another on the stack, has left or has yet to enter. */
        SCENE_NOT_RUNNING,
        DIRECTOR_PAUSED,
        ANIMATION_STOPPED
    }

    /** A reason to stand still, and the name of what it was done to. */
    public record Obstacle(Reason reason, String culprit) {
        /** Returns a few words, such as {@code tree paused at Layer "enemies"}. */
        @Override
        public String toString() {
            return switch (reason) {
                case TIMER_PAUSED -> "timer paused";
                case OWNER_PAUSED -> culprit + " is paused";
                case TREE_PAUSED -> "tree paused at " + culprit;
                case ZERO_SCALE -> "time scale 0 at " + culprit;
                case NOT_IN_SCENE -> culprit + " is not in a scene";
                case SCENE_NOT_RUNNING -> culprit + " is not the running scene";
                case DIRECTOR_PAUSED -> "Director paused";
                case ANIMATION_STOPPED -> "animation stopped";
            };
        }
    }
}
