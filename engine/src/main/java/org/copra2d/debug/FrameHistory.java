package org.copra2d.debug;

import java.util.Arrays;
import org.copra2d.internal.profile.Phase;

/** The milliseconds that each phase took in the latest frames. A frame's age is 0 for the last complete one. */
@SuppressWarnings("EnumOrdinal") // The ordinal is an index into arrays that are sized by the same enum.
final class FrameHistory {
    static final int LENGTH = 100;

    /** A ring, with one more place for the frame that is under way. */
    private final double[][] millis = new double[LENGTH + 1][Phase.values().length];

    private long frames;

    void add(Phase phase, long nanos) {
        at(-1)[phase.ordinal()] += nanos / 1e6;
    }

    void endFrame(boolean keep) {
        if (keep) {
            frames++;
        }
        Arrays.fill(at(-1), 0);
    }

    int size() {
        return (int) Math.min(frames, LENGTH);
    }

    double millis(int age, Phase phase) {
        return at(age)[phase.ordinal()];
    }

    double mean(Phase phase) {
        double sum = 0;
        for (int age = 0; age < size(); age++) {
            sum += millis(age, phase);
        }
        return sum / Math.max(1, size());
    }

    /** Returns the work, which leaves out the swap, that this share of the frames did not exceed. */
    double work(double share) {
        double[] work = new double[size()];
        Arrays.setAll(work, age -> Arrays.stream(at(age)).sum() - millis(age, Phase.SWAP));
        Arrays.sort(work);
        return work.length == 0 ? 0 : work[(int) (share * (work.length - 1))];
    }

    private double[] at(int age) {
        return millis[Math.floorMod(frames - 1 - age, millis.length)];
    }
}
