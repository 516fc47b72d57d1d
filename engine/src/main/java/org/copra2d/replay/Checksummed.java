package org.copra2d.replay;

/** A node that adds state of the game's own, such as a score or hit points, to a recording's checksums. */
public interface Checksummed {
    /** Adds that state, in an order that never varies. It is called at the end of a frame and must change nothing. */
    void addTo(Checksum checksum);
}
