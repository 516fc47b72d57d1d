package org.copra2d.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.jvm.JvmPlatform;
import org.copra2d.math.Size;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;
import org.copra2d.platform.ScreenLayout;

/** A headless platform that is told the time and its input, and says when it is called. */
public class TestPlatform extends JvmPlatform {
    public final List<InputEvent> events = new ArrayList<>();
    public Consumer<String> calls = call -> {};
    public long nanos = -123_456_789_000L;
    public long clockReads;
    public int shown;
    public double swapMillis;
    public boolean textInput;

    private final Platform headless;

    public TestPlatform(Size size) {
        this(ScreenLayout.of(size));
    }

    public TestPlatform(ScreenLayout layout) {
        headless = new HeadlessPlatform(layout);
    }

    public void pass(double millis) {
        nanos += Math.round(millis * 1e6);
    }

    @Override
    public long nanoTime() {
        clockReads++;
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
    public ScreenLayout initialLayout() {
        return headless.initialLayout();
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
        shown++;
        pass(swapMillis);
    }

    @Override
    public void close() {
        calls.accept("close");
    }
}
