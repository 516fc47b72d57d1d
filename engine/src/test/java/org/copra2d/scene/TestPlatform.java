package org.copra2d.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;

/** A headless platform that is told the time and its input, and says when it is called. */
final class TestPlatform implements Platform {
    final List<InputEvent> events = new ArrayList<>();
    Consumer<String> calls = call -> {};
    long nanos = -123_456_789_000L;
    boolean textInput;
    Rect visible = new Rect(0, 0, 400, 300);

    private final Platform headless = new HeadlessPlatform(new Size(400, 300));

    void pass(double millis) {
        nanos += Math.round(millis * 1e6);
    }

    @Override
    public long nanoTime() {
        return nanos;
    }

    @Override
    public double frameInterval() {
        return 1 / 60.0;
    }

    @Override
    public void pollInput(Consumer<InputEvent> sink) {
        calls.accept("poll");
        events.forEach(sink);
        events.clear();
    }

    @Override
    public void setTextInput(boolean on) {
        textInput = on;
    }

    @Override
    public Rect visibleRegion() {
        return visible;
    }

    @Override
    public Graphics graphics() {
        return headless.graphics();
    }

    @Override
    public Decoders decoders() {
        return headless.decoders();
    }

    @Override
    public void swapBuffers() {
        calls.accept("swap");
    }

    @Override
    public void close() {
        calls.accept("close");
    }
}
