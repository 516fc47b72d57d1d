package org.copra2d.desktop;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.copra2d.desktop.audio.OpenAlDevice;
import org.copra2d.desktop.decode.NativeDecoders;
import org.copra2d.desktop.gl.GlGraphics;
import org.copra2d.desktop.sdl.SdlException;
import org.copra2d.desktop.sdl.SdlInput;
import org.copra2d.desktop.sdl.SdlWindow;
import org.copra2d.input.InputEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.jvm.JvmPlatform;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.OffscreenProvider;
import org.copra2d.platform.Platform;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.scheduler.TimeSource;
import org.copra2d.text.CompositionOverlay;
import org.jspecify.annotations.Nullable;

/**
 * Joins a window, its input and OpenGL into what a Director runs on. Offscreen there is no input, and the window only
 * lends its context, so that nothing outside the program can change a frame.
 */
final class DesktopPlatform extends JvmPlatform {
    private final SdlWindow window;
    private final TimeSource time;
    private final Pacing pacing;
    private final Decoders decoders = new NativeDecoders();
    private final CompositionOverlay composition = new CompositionOverlay();
    private final GlGraphics graphics;
    private final AudioDevice audio;
    private final @Nullable SdlInput input;
    private final ScreenLayout initialLayout;
    private Letterbox letterbox;
    private String title;
    private OptionalDouble frameLimit;
    private boolean offscreenResized;
    private boolean vsync;
    private boolean pumping;
    private boolean justPumped;
    private boolean closeAfterPump;

    private DesktopPlatform(WindowConfig config, SdlWindow window, boolean offscreen, TimeSource time) {
        title = config.title();
        frameLimit = config.frameLimit();
        this.window = window;
        this.time = time;
        pacing = new Pacing(time, frameLimit.orElse(SdlWindow.DEFAULT_RATE));
        graphics = new GlGraphics(window::makeCurrent);
        audio = offscreen ? AudioDevice.SILENT : new OpenAlDevice();
        if (offscreen) {
            input = null;
            initialLayout = config.layout();
            Size pixels = config.windowSize();
            letterbox = Letterbox.fit(initialLayout, (int) pixels.width(), (int) pixels.height());
        } else {
            input = new SdlInput(window, config.layout(), this::restartPacing);
            window.setFullScreen(config.isFullScreen());
            window.show();
            // The first scene is built before the first frame, and should see the size that it will have.
            input.pump();
            ScreenLayout asked = config.layout();
            initialLayout = new ScreenLayout(
                            asked.designSize(), asked.policy(), asked.windowSize(), window.displayScale())
                    .withWindowPixels(
                            input.letterbox().surfaceWidth(), input.letterbox().surfaceHeight());
            input.setLayout(initialLayout);
            letterbox = input.letterbox();
            setFrameLimit(frameLimit);
        }
        fit(letterbox);
    }

    /** Throws {@link DesktopUnavailableException} if there is no OpenGL or, unless offscreen, no display. */
    static DesktopPlatform open(WindowConfig config, boolean offscreen, TimeSource time) {
        Objects.requireNonNull(config, "config");
        SdlWindow window;
        try {
            window = offscreen
                    ? SdlWindow.openForContext()
                    : SdlWindow.open(config.title(), config.windowSize(), config.isResizable());
        } catch (SdlException missing) {
            throw new DesktopUnavailableException(missing);
        }
        try {
            return new DesktopPlatform(config, window, offscreen, time);
        } catch (RuntimeException | Error failure) {
            window.close();
            throw failure;
        }
    }

    @Override
    public long nanoTime() {
        return time.nanoTime();
    }

    @Override
    public double frameInterval() {
        return pacing.interval();
    }

    @Override
    public void pollInput(Consumer<InputEvent> sink) {
        if (input != null) {
            pumpUnlessJustDone(input);
            fit(input.letterbox());
            input.deliver(sink);
            if (input.composition().isEmpty()) {
                composition.hide();
            } else {
                composition.show(input.composition(), input.textCaret());
            }
        } else if (offscreenResized) {
            offscreenResized = false;
            sink.accept(new WindowEvent.Resized(letterbox.surfaceWidth(), letterbox.surfaceHeight()));
        }
    }

    @Override
    public void setTextInput(boolean on) {
        if (input != null) {
            input.setTextInput(on);
        }
    }

    @Override
    public void setTextCaret(Rect caret) {
        if (input != null) {
            input.setTextCaret(caret);
        }
    }

    @Override
    public ScreenLayout initialLayout() {
        return initialLayout;
    }

    @Override
    public void setLayout(ScreenLayout layout) {
        if (input != null) {
            input.setLayout(layout);
            fit(input.letterbox());
        } else {
            fit(Letterbox.fit(layout, letterbox.surfaceWidth(), letterbox.surfaceHeight()));
        }
    }

    @Override
    public void setWindowSize(int width, int height) {
        if (input != null) {
            input.setWindowSize(new Size(width, height));
        } else {
            // The layout that goes with the new size is set next.
            letterbox = Letterbox.fit(initialLayout, width, height);
            offscreenResized = true;
        }
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public void setTitle(String title) {
        window.setTitle(title);
        this.title = title;
    }

    @Override
    public OptionalDouble frameLimit() {
        return frameLimit;
    }

    @Override
    public void setFrameLimit(OptionalDouble framesPerSecond) {
        frameLimit = framesPerSecond;
        if (input != null) {
            boolean wanted = frameLimit.isEmpty();
            vsync = window.setVsync(wanted) && wanted;
        }
        restartPacing();
    }

    @Override
    public void setFullScreen(boolean on) {
        if (input != null) {
            window.setFullScreen(on);
        }
    }

    @Override
    public boolean isFullScreen() {
        return input != null && window.isFullScreen();
    }

    @Override
    public Graphics graphics() {
        return graphics;
    }

    @Override
    public AudioDevice audio() {
        return audio;
    }

    @Override
    public Decoders decoders() {
        return decoders;
    }

    @Override
    protected boolean keepsSavedData() {
        return !isOffscreen();
    }

    @Override
    public void swapBuffers() {
        if (input != null) {
            window.swap();
        }
    }

    @Override
    public void close() {
        if (pumping) {
            // The system is still inside the window's code.
            closeAfterPump = true;
            return;
        }
        try (window;
                input) {
            graphics.close();
        }
    }

    /** Keeps the window alive while no frames run, and tells whether the player has asked to close it. */
    boolean idle() {
        if (input == null) {
            return false;
        }
        pumpUnlessJustDone(input);
        return input.isCloseWaiting();
    }

    /**
     * Fetches the system's events before a frame. While the player drags the window, Windows and macOS do not return
     * from that, and {@code turn} is run from inside instead. Frames cannot be nested, so a frame's own pump is too late.
     */
    void pumpBetweenFrames(Runnable turn) {
        if (input == null) {
            return;
        }
        pumping = true;
        justPumped = false;
        try {
            input.pump(turn);
        } finally {
            pumping = false;
            justPumped = true;
            if (closeAfterPump) {
                close();
            }
        }
    }

    boolean isDisplayGone() {
        return window.isDisplayGone();
    }

    /** Returns the tool that shows what an input method is composing. */
    CompositionOverlay composition() {
        return composition;
    }

    boolean isOffscreen() {
        return input == null;
    }

    /** Throws {@link IllegalStateException} on a thread other than the window's, or once it is closed. */
    void checkUsable() {
        window.checkUsable();
    }

    Pacing pacing() {
        return pacing;
    }

    private void pumpUnlessJustDone(SdlInput source) {
        if (!justPumped) {
            source.pump();
        }
        justPumped = false;
    }

    private void fit(Letterbox box) {
        letterbox = box;
        graphics.setViewport(box.x(), box.y(), box.width(), box.height(), box.surfaceWidth(), box.surfaceHeight());
    }

    private void restartPacing() {
        pacing.restart(
                frameLimit.orElseGet(() -> isOffscreen() ? SdlWindow.DEFAULT_RATE : window.refreshRate()), vsync);
    }

    /** Offers offscreen OpenGL to tools that do not depend on this module. It is public only for the service loader. */
    public static final class Offscreen implements OffscreenProvider {
        @Override
        public Platform open(int width, int height) {
            try {
                return DesktopPlatform.open(new WindowConfig("", width, height), true, TimeSource.system());
            } catch (DesktopUnavailableException missing) {
                throw new UnsupportedOperationException(missing.getMessage(), missing);
            }
        }
    }
}
