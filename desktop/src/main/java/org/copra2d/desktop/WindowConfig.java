package org.copra2d.desktop;

import java.util.Objects;
import java.util.OptionalDouble;
import org.copra2d.scheduler.FramePacer;

/** How to open a window or an offscreen surface. It is immutable: each {@code with} method returns a changed copy. */
public final class WindowConfig {
    /** The largest width or height, in points. */
    public static final int MAX_SIZE = 16_384;

    /** The longest title, in characters. */
    public static final int MAX_TITLE_LENGTH = 1_000;

    private final String title;
    private final int width;
    private final int height;
    private final boolean resizable;
    private final OptionalDouble frameLimit;

    /**
     * Describes a resizable window with vsync. The game always sees {@code width} by {@code height} points, which are
     * scaled to fit the window. Offscreen, a point is a pixel.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #MAX_SIZE}, or the title is too long
     */
    public WindowConfig(String title, int width, int height) {
        this(checkTitle(title), checkSide(width, "width"), checkSide(height, "height"), true, OptionalDouble.empty());
    }

    private WindowConfig(String title, int width, int height, boolean resizable, OptionalDouble frameLimit) {
        this.title = title;
        this.width = width;
        this.height = height;
        this.resizable = resizable;
        this.frameLimit = frameLimit;
    }

    /**
     * Turns vsync off and paces the frames at this rate instead.
     *
     * @throws IllegalArgumentException if the rate is not from 1 to 10,000
     */
    public WindowConfig withFrameLimit(double framesPerSecond) {
        OptionalDouble limit = OptionalDouble.of(FramePacer.checkRate(framesPerSecond));
        return new WindowConfig(title, width, height, resizable, limit);
    }

    /** Says whether the player may resize the window. */
    public WindowConfig withResizable(boolean resizable) {
        return new WindowConfig(title, width, height, resizable, frameLimit);
    }

    /** Returns the window's title. */
    public String title() {
        return title;
    }

    /** Returns the game's width, in points. */
    public int width() {
        return width;
    }

    /** Returns the game's height, in points. */
    public int height() {
        return height;
    }

    /** Tells whether the player may resize the window. */
    public boolean isResizable() {
        return resizable;
    }

    /** Returns the limit in frames per second, or nothing for vsync. */
    public OptionalDouble frameLimit() {
        return frameLimit;
    }

    private static String checkTitle(String title) {
        if (Objects.requireNonNull(title, "title").length() > MAX_TITLE_LENGTH) {
            throw new IllegalArgumentException("title must have at most 1,000 characters, but has " + title.length());
        }
        return title;
    }

    private static int checkSide(int side, String name) {
        if (side < 1 || side > MAX_SIZE) {
            throw new IllegalArgumentException(name + " must be from 1 to 16,384, but is " + side);
        }
        return side;
    }
}
