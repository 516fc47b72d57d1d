package org.copra2d.internal.platform;

import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.internal.math.Checks;
import org.copra2d.jvm.JvmPlatform;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.scheduler.TimeSource;

/** A 60 Hz screen that shows nothing and sends no input. Culling, batching and their counts work as in a window. */
public final class HeadlessPlatform extends JvmPlatform {
    private final TimeSource time = TimeSource.system();
    private final Rect visible;
    private final Graphics graphics;
    private final Decoders decoders = new HeadlessDecoders();

    /**
     * Makes a screen of {@code size} points.
     *
     * @throws IllegalArgumentException if a side is not finite and above 0
     */
    public HeadlessPlatform(Size size) {
        Checks.positive("size", size);
        visible = new Rect(0, 0, size.width(), size.height());
        graphics = new HeadlessGraphics(size);
    }

    @Override
    public long nanoTime() {
        return time.nanoTime();
    }

    @Override
    public double frameInterval() {
        return 1 / 60.0;
    }

    @Override
    public void pollInput(Consumer<InputEvent> sink) {}

    @Override
    public void setTextInput(boolean on) {}

    @Override
    public Rect visibleRegion() {
        return visible;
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
}
