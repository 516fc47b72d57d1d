package org.copra2d.desktop.sdl;

import org.copra2d.math.Size;

/** A rectangle on the desktop, in the system's units and from its top left corner. */
record Placement(int x, int y, int width, int height) {
    /** What a title bar is taken to need, at a scale of 1, where the system does not say. */
    private static final int TITLE_BAR = 40;

    /** Returns what is left of this for a window's content. With no borders known, it keeps room for a title bar. */
    Placement inside(int top, int left, int bottom, int right, float scale) {
        int bar = top > 0 ? top : Math.round(TITLE_BAR * scale);
        return new Placement(x + left, y + bar, width - left - right, height - bar - bottom);
    }

    /** Returns a rectangle of {@code points} times {@code scale} in the middle of this, shrunk to fit if need be. */
    Placement centre(Size points, float scale) {
        float fitted = Math.min(scale, Math.min(width / points.width(), height / points.height()));
        int wide = Math.max(1, Math.round(points.width() * fitted));
        int high = Math.max(1, Math.round(points.height() * fitted));
        return new Placement(x + (width - wide) / 2, y + (height - high) / 2, wide, high);
    }
}
