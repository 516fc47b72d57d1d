package org.copra2d.benchmarks.work;

/** The checks of a benchmark's outcome. Each throws {@link IllegalStateException}. */
public final class Expect {
    private Expect() {}

    /** Demands an exact count. */
    public static void count(String what, long found, long wanted) {
        if (found != wanted) {
            throw new IllegalStateException(what + ": " + found + ", not " + wanted);
        }
    }

    /** Demands a value within a distance of another. */
    public static void near(String what, double found, double wanted, double distance) {
        if (!(Math.abs(found - wanted) <= distance)) {
            throw new IllegalStateException(what + ": " + found + ", not within " + distance + " of " + wanted);
        }
    }

    /** Demands that each node has been called so many times. */
    public static void calls(Counter[] nodes, long wanted) {
        for (Counter node : nodes) {
            count("calls of a node", node.calls(), wanted);
        }
    }
}
