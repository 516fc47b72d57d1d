package org.copra2d.replay;

/**
 * Decides when a replay's frames are due, given the time between the frames that are shown.
 *
 * <p>A frame is played once half of it is due, so that at speed 1 the display's jitter does not drop and double frames.
 * A machine that cannot keep up falls behind for good, and still shows a frame after every tenth of a second of work.
 */
final class Playhead {
    private static final double MAX_UNSHOWN = 0.1;
    private static final double MAX_BEHIND = 0.25;

    private double speed = 1;
    private double due;
    private double unshown;
    private double lastReal;
    private boolean hurrying;

    void setSpeed(double newSpeed) {
        speed = newSpeed;
    }

    double speed() {
        return speed;
    }

    /** Hears of a frame's delta, as the earlier tools have left it and as it really was. */
    void pass(double seconds, double real) {
        if (!hurrying) {
            due += (seconds + Math.min(unshown, MAX_BEHIND)) * speed;
            unshown = 0;
        } else if (real != lastReal) {
            // A measured delta is the cost of the frame before. A given one is only repeated, and is no new time.
            unshown += seconds;
        }
        lastReal = real;
    }

    boolean isDue(double delta) {
        return due >= delta / 2;
    }

    void play(double delta) {
        due -= delta;
    }

    /** Tells whether the frame after one that has just been played is to run at once. */
    boolean hurry(double nextDelta) {
        if (unshown >= MAX_UNSHOWN) {
            due = 0;
            return false;
        }
        hurrying = isDue(nextDelta);
        return hurrying;
    }

    /** Hears that a frame has ended. It is shown, unless {@link #hurry} now says otherwise. */
    void frameEnded() {
        hurrying = false;
    }
}
