package org.copra2d.desktop;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.copra2d.math.Size;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.scene.Screen;
import org.copra2d.scheduler.FramePacer;

/** How to open a window or an offscreen surface. It is immutable: each {@code with} method returns a changed copy. */
public final class WindowConfig {
    /** The largest width or height, in points. */
    public static final int MAX_SIZE = Screen.MAX_WINDOW_SIZE;

    /** The longest title, in characters. */
    public static final int MAX_TITLE_LENGTH = Screen.MAX_TITLE_LENGTH;

    private final String title;
    private final int width;
    private final int height;
    private Size windowSize;
    private ResolutionPolicy policy = ResolutionPolicy.SHOW_ALL;
    private OptionalDouble frameLimit = OptionalDouble.empty();
    private boolean resizable = true;
    private boolean fullScreen;

    /**
     * Describes a resizable window with vsync, for a game that is designed for {@code width} by {@code height} points.
     * The window starts at that size, and at any other it shows the whole design with bars.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #MAX_SIZE}, or the title is too long
     */
    public WindowConfig(String title, int width, int height) {
        this.title = checkTitle(title);
        this.width = width;
        this.height = height;
        windowSize = checkSize(width, height);
    }

    /**
     * Turns vsync off and paces the frames at this rate instead.
     *
     * @throws IllegalArgumentException if the rate is not from 1 to 10,000
     */
    public WindowConfig withFrameLimit(double framesPerSecond) {
        return with(copy -> copy.frameLimit = OptionalDouble.of(FramePacer.checkRate(framesPerSecond)));
    }

    /** Says whether the player may resize the window. */
    public WindowConfig withResizable(boolean resizable) {
        return with(copy -> copy.resizable = resizable);
    }

    /** Says how the design is shown in a window of another shape. */
    public WindowConfig withResolutionPolicy(ResolutionPolicy policy) {
        return with(copy -> copy.policy = Objects.requireNonNull(policy, "policy is null"));
    }

    /**
     * Starts the window at a size other than the design's, before the display's own scale. Offscreen, it is in pixels.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #MAX_SIZE}
     */
    public WindowConfig withWindowSize(int width, int height) {
        return with(copy -> copy.windowSize = checkSize(width, height));
    }

    /** Says whether the window starts by covering its display. */
    public WindowConfig withFullScreen(boolean fullScreen) {
        return with(copy -> copy.fullScreen = fullScreen);
    }

    /** Returns the window's title. */
    public String title() {
        return title;
    }

    /** Returns the design's width, in points. */
    public int width() {
        return width;
    }

    /** Returns the design's height, in points. */
    public int height() {
        return height;
    }

    /** Returns the size that the window starts at. */
    public Size windowSize() {
        return windowSize;
    }

    /** Returns how the design is shown in a window of another shape. */
    public ResolutionPolicy resolutionPolicy() {
        return policy;
    }

    /** Tells whether the player may resize the window. */
    public boolean isResizable() {
        return resizable;
    }

    /** Tells whether the window starts by covering its display. */
    public boolean isFullScreen() {
        return fullScreen;
    }

    /** Returns the limit in frames per second, or nothing for vsync. */
    public OptionalDouble frameLimit() {
        return frameLimit;
    }

    /** Returns the design, the policy and the window's size, as {@code Director.headless} takes them. */
    public ScreenLayout layout() {
        return new ScreenLayout(new Size(width, height), policy, windowSize, 1);
    }

    private WindowConfig with(Consumer<WindowConfig> change) {
        WindowConfig copy = new WindowConfig(title, width, height);
        copy.windowSize = windowSize;
        copy.policy = policy;
        copy.frameLimit = frameLimit;
        copy.resizable = resizable;
        copy.fullScreen = fullScreen;
        change.accept(copy);
        return copy;
    }

    private static String checkTitle(String title) {
        if (Objects.requireNonNull(title, "title").length() > MAX_TITLE_LENGTH) {
            throw new IllegalArgumentException("title must have at most 1,000 characters, but has " + title.length());
        }
        return title;
    }

    private static Size checkSize(int width, int height) {
        return new Size(checkSide(width, "width"), checkSide(height, "height"));
    }

    private static int checkSide(int side, String name) {
        if (side < 1 || side > MAX_SIZE) {
            throw new IllegalArgumentException(name + " must be from 1 to 16,384, but is " + side);
        }
        return side;
    }
}
