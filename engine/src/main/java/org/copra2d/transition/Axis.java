package org.copra2d.transition;

/** The line through the middle of the screen about which a scene turns over. */
public enum Axis {
    /** The scene grows narrow, as a page of a book does. */
    VERTICAL(1, 0),
    /** The scene grows low, as a page of a calendar does. */
    HORIZONTAL(0, 1),
    /** The line rises to the right at 45 degrees. */
    DIAGONAL((float) Math.sqrt(0.5), (float) -Math.sqrt(0.5));

    /** The unit vector across the line. */
    final float acrossX;

    final float acrossY;

    Axis(float acrossX, float acrossY) {
        this.acrossX = acrossX;
        this.acrossY = acrossY;
    }
}
