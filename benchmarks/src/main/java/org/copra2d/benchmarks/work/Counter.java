package org.copra2d.benchmarks.work;

import org.copra2d.scene.Node;

/** A node that counts its callbacks. The contenders that have no nodes of their own call these too. */
public class Counter extends Node {
    private long calls;

    /** Counts a call. */
    public final void count(float dt) {
        calls++;
    }

    /** Returns the calls so far. */
    public final long calls() {
        return calls;
    }

    @Override
    public void update(float dt) {
        calls++;
    }
}
