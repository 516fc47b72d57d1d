package org.copra2d.benchmarks.screen;

import java.util.function.Consumer;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.desktop.decode.NativeDecoders;
import org.copra2d.input.InputEvent;
import org.copra2d.jvm.JvmPlatform;
import org.copra2d.math.Size;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.scheduler.TimeSource;

/** A platform that has a graphics device and the desktop's decoders, and nothing else. */
final class BarePlatform extends JvmPlatform {
    private final TimeSource time = TimeSource.system();
    private final Graphics graphics;
    private final Size size;

    BarePlatform(Graphics graphics, Size size) {
        this.size = size;
        this.graphics = graphics;
    }

    @Override
    public long nanoTime() {
        return time.nanoTime();
    }

    @Override
    public double frameInterval() {
        return 1.0 / Work.STEPS_PER_SECOND;
    }

    @Override
    public void pollInput(Consumer<InputEvent> sink) {}

    @Override
    public void setTextInput(boolean on) {}

    @Override
    public ScreenLayout initialLayout() {
        return ScreenLayout.of(size);
    }

    @Override
    public Graphics graphics() {
        return graphics;
    }

    @Override
    public Decoders decoders() {
        return new NativeDecoders();
    }

    @Override
    public void swapBuffers() {}

    @Override
    public void close() {}
}
