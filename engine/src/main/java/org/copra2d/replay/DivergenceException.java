package org.copra2d.replay;

/**
 * Says that a replay has not gone as the recorded game did. The message names the first frame at which that showed and,
 * from format 2 on, the nodes and properties that differ.
 */
public final class DivergenceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long frame;

    /** The frames between the two had no checksum. */
    DivergenceException(String name, long lastAlike, long frame, String sign) {
        super(name + ": the replay diverged "
                + (lastAlike + 1 == frame ? "at frame " + frame : "in frames " + (lastAlike + 1) + " to " + frame)
                + ": " + sign);
        this.frame = frame;
    }

    /** Returns the first frame, counted from 1, that was checked and found to differ. */
    public long getFrame() {
        return frame;
    }
}
