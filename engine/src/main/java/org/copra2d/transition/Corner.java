package org.copra2d.transition;

/** A corner of the screen. */
public enum Corner {
    TOP_LEFT(-1, 1),
    TOP_RIGHT(1, 1),
    BOTTOM_LEFT(-1, -1),
    BOTTOM_RIGHT(1, -1);

    final int x;
    final int y;

    Corner(int x, int y) {
        this.x = x;
        this.y = y;
    }
}
