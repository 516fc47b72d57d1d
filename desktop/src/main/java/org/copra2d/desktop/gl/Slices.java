package org.copra2d.desktop.gl;

import java.nio.IntBuffer;
import org.copra2d.platform.Quads;

/**
 * A copy of a frame that the driver cannot read at once, which stands for one run of its quads at a time. Each run has
 * its own details after it. The arrays only grow, so a steady frame allocates nothing.
 */
final class Slices implements Quads, Quads.Sink {
    private static final int FORM_BITS = 3;
    private static final int MAPPED_INTS = 8;
    private static final int SHADED_INTS = 4;

    /** The most quads in a run. */
    private final int capacity;

    private IntBuffer frame = IntBuffer.allocate(0);
    private int frameQuads;
    private int[] run = {};
    private int count;
    private int size;

    /** Makes runs that take at most {@code maxInts}. */
    Slices(int maxInts) {
        capacity = maxInts / (INTS + MAPPED_INTS);
    }

    void copy(Quads quads) {
        if (frame.capacity() < quads.size()) {
            frame = IntBuffer.allocate(quads.size() + quads.size() / 2);
        }
        if (run.length == 0) {
            run = new int[capacity * (INTS + MAPPED_INTS)];
        }
        frame.clear();
        frameQuads = quads.count();
        quads.copyTo(this);
    }

    @Override
    public void put(int[] ints, int offset, int length) {
        frame.put(ints, offset, length);
    }

    /** Becomes the frame's quads from {@code first} up to {@code end}, or as many of them as fit. */
    void select(int first, int end) {
        count = Math.min(end - first, capacity);
        int quadInts = count * INTS;
        frame.get(first * INTS, run, 0, quadInts);
        size = quadInts;
        for (int last = INTS - 1; last < quadInts; last += INTS) {
            int form = run[last] & FORM_BITS;
            if (form == MAPPED || form == SHADED) {
                int length = form == MAPPED ? MAPPED_INTS : SHADED_INTS;
                frame.get(frameQuads * INTS + run[last] - form, run, size, length);
                run[last] = (size - quadInts) | form;
                size += length;
            }
        }
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void copyTo(Sink sink) {
        sink.put(run, 0, size);
    }
}
