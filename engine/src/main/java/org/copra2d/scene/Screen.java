package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.OptionalDouble;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Platform;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.scheduler.FramePacer;
import org.copra2d.scheduler.Scheduler;

/**
 * A Director's window and the design that is fitted into it. It behaves alike with a window, offscreen and headless.
 * Change it on the Director's thread.
 *
 * <p>The visible region, the layers and the mapping of input follow a change at once. Only two things change the
 * layout: a call here, and a {@link WindowEvent.Resized} just before its listeners hear it. A replay repeats both, so
 * it sees the recorded layout in any window.
 */
public final class Screen {
    /** The largest width or height of a window. */
    public static final int MAX_WINDOW_SIZE = 16_384;

    /** The longest title, in characters. */
    public static final int MAX_TITLE_LENGTH = 1_000;

    private final Platform platform;
    private final Scheduler scheduler;
    private final Runnable onChange;
    private volatile ScreenLayout layout;
    private volatile Rect visible;

    Screen(Platform platform, Scheduler scheduler, Runnable onChange) {
        this.platform = platform;
        this.scheduler = scheduler;
        this.onChange = onChange;
        layout = platform.initialLayout();
        visible = layout.visibleRegion();
    }

    /** Returns the part of the world that is shown, in points. */
    public Rect getVisibleRegion() {
        return visible;
    }

    /** Returns the points that the game is written for, as they were given, whatever the policy shows of them. */
    public Size getDesignSize() {
        return layout.designSize();
    }

    /** Returns how the design meets a window of another shape. */
    public ResolutionPolicy getResolutionPolicy() {
        return layout.policy();
    }

    /**
     * Sets the points that the game is written for, and how they meet a window of another shape.
     *
     * @throws IllegalArgumentException if a side is not finite and above 0
     */
    public void setDesign(Size size, ResolutionPolicy policy) {
        setLayout(new ScreenLayout(size, policy, layout.windowSize(), layout.pixelDensity()));
    }

    /** Returns the window's size, before the display's own scale. Offscreen and headless, that is in pixels. */
    public Size getWindowSize() {
        return layout.windowSize();
    }

    /**
     * Asks for a window of another size, which the game sees at once. A {@link WindowEvent.Resized} follows with what
     * the system has granted, which on a small display or in full screen is something else.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #MAX_WINDOW_SIZE}
     */
    public void setWindowSize(int width, int height) {
        scheduler.checkThread();
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_WINDOW_SIZE) {
            throw new IllegalArgumentException(
                    "width and height must be from 1 to 16,384, but are " + width + " and " + height);
        }
        ScreenLayout asked =
                new ScreenLayout(layout.designSize(), layout.policy(), new Size(width, height), layout.pixelDensity());
        if (!asked.equals(layout)) {
            platform.setWindowSize(width, height);
            setLayout(asked);
        }
    }

    /** Returns the design, the policy and the window as one value. */
    public ScreenLayout getLayout() {
        return layout;
    }

    /** Has the game see this layout, and leaves the real window as it is: if its shape differs, it gets bars. */
    public void setLayout(ScreenLayout layout) {
        scheduler.checkThread();
        if (!requireNonNull(layout, "layout is null").equals(this.layout)) {
            platform.setLayout(layout);
            this.layout = layout;
            visible = layout.visibleRegion();
            onChange.run();
        }
    }

    /** Returns the window's title. */
    public String getTitle() {
        return platform.title();
    }

    /**
     * Sets the window's title.
     *
     * @throws IllegalArgumentException if it is longer than {@link #MAX_TITLE_LENGTH}
     */
    public void setTitle(String title) {
        scheduler.checkThread();
        if (requireNonNull(title, "title is null").length() > MAX_TITLE_LENGTH) {
            throw new IllegalArgumentException("title must have at most 1,000 characters, but has " + title.length());
        }
        platform.setTitle(title);
    }

    /**
     * Says where typed text appears, in world points and as high as its line. An input method shows the text that is
     * being composed there, and its candidates beside it. Until this is called, that is the middle of the window.
     */
    public void setTextCaret(Rect caret) {
        scheduler.checkThread();
        platform.setTextCaret(requireNonNull(caret, "caret is null"));
    }

    /** Returns the limit in frames per second, or nothing if the display sets the pace. */
    public OptionalDouble getFrameLimit() {
        return platform.frameLimit();
    }

    /**
     * Turns vsync off and paces the frames at this rate instead. A loop that gives its own deltas takes no notice.
     *
     * @throws IllegalArgumentException if the rate is not from 1 to 10,000
     */
    public void setFrameLimit(double framesPerSecond) {
        scheduler.checkThread();
        platform.setFrameLimit(OptionalDouble.of(FramePacer.checkRate(framesPerSecond)));
    }

    /** Lets the display set the runtime. */
    public void clearFrameLimit() {
        scheduler.checkThread();
        platform.setFrameLimit(OptionalDouble.empty());
    }

    /** Returns the seconds that a frame is meant to take: the frame limit's, or the display's refresh period. */
    public double getFrameInterval() {
        return platform.frameInterval();
    }

    void resized(WindowEvent.Resized event) {
        setLayout(layout.withWindowPixels(event.width(), event.height()));
    }
}
