package org.copra2d.replay;

/** Marks a node that a recording's checksums leave out with all below it, such as one that shows the frame rate. */
public interface NotChecksummed {}
