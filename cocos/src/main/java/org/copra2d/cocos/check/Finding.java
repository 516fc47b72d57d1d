package org.copra2d.cocos.check;

import java.util.Comparator;

/**
 * One thing that a project uses and Copra lacks. Findings sort by file, line and name.
 *
 * @param file the script's name in the project's folder
 * @param line from 1
 * @param what a name such as {@code cc.ParticleFire}, {@code :setVelocity} or {@code require "socket"}
 * @param why what it is, or why it cannot be used
 */
public record Finding(String file, int line, String what, String why) implements Comparable<Finding> {
    private static final Comparator<Finding> ORDER =
            Comparator.comparing(Finding::file).thenComparingInt(Finding::line).thenComparing(Finding::what);

    @Override
    public int compareTo(Finding other) {
        return ORDER.compare(this, other);
    }

    /** Returns {@code file:line: what: why}. */
    @Override
    public String toString() {
        return file + ":" + line + ": " + what + ": " + why;
    }
}
