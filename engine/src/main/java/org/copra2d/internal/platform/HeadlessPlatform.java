package org.copra2d.internal.platform;

import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.jvm.JvmPlatform;
import org.copra2d.math.Size;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.scheduler.TimeSource;

/** A 60 Hz screen that shows nothing and has no player. Culling, batching and their counts work as in a window. */
public final class HeadlessPlatform extends JvmPlatform {
    private final TimeSource time = TimeSource.system();
    private final Decoders decoders = new HeadlessDecoders();
    private final ScreenLayout initialLayout;
    private final HeadlessGraphics graphics;
    private int pixelsWide;
    private int pixelsHigh;
    private boolean resized;
    private String title = "";
    private OptionalDouble frameLimit = OptionalDouble.empty();

    /**
     * Makes a screen of {@code size} points, with a pixel for each.
     *
     * @throws IllegalArgumentException if a side is not finite and above 0
     */
    public HeadlessPlatform(Size size) {
        this(ScreenLayout.of(size));
    }

    /** Makes a screen that starts with this layout. */
    public HeadlessPlatform(ScreenLayout layout) {
        initialLayout = layout;
        pixelsWide = toPixels(layout.windowSize().width());
        pixelsHigh = toPixels(layout.windowSize().height());
        graphics = new HeadlessGraphics(Letterbox.fit(layout, pixelsWide, pixelsHigh));
    }

    @Override
    public long nanoTime() {
        return time.nanoTime();
    }

    @Override
    public double frameInterval() {
        return 1 / frameLimit.orElse(60);
    }

    @Override
    public void pollInput(Consumer<InputEvent> sink) {
        if (resized) {
            resized = false;
            sink.accept(new WindowEvent.Resized(pixelsWide, pixelsHigh));
        }
    }

    @Override
    public void setTextInput(boolean on) {}

    @Override
    public ScreenLayout initialLayout() {
        return initialLayout;
    }

    @Override
    public void setLayout(ScreenLayout layout) {
        graphics.letterbox = Letterbox.fit(layout, pixelsWide, pixelsHigh);
    }

    @Override
    public void setWindowSize(int width, int height) {
        pixelsWide = toPixels(width);
        pixelsHigh = toPixels(height);
        resized = true;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public void setTitle(String title) {
        this.title = title;
    }

    @Override
    public OptionalDouble frameLimit() {
        return frameLimit;
    }

    @Override
    public void setFrameLimit(OptionalDouble framesPerSecond) {
        frameLimit = framesPerSecond;
    }

    @Override
    public Graphics graphics() {
        return graphics;
    }

    @Override
    public Decoders decoders() {
        return decoders;
    }

    @Override
    public void swapBuffers() {}

    @Override
    public void close() {}

    private int toPixels(float side) {
        return (int) Math.ceil(side * initialLayout.pixelDensity());
    }
}
