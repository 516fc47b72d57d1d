package org.copra2d.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;
import org.copra2d.scene.Director;

/** Stands in for a window: it is told the time and its input, and counts the frames that it shows. */
final class Screen implements Platform {
    static final Size SIZE = new Size(400, 300);

    private final Platform headless = new HeadlessPlatform(SIZE);
    private final List<InputEvent> events = new ArrayList<>();
    private final Random jitter = new Random(5);

    final Director director = new Director(this);
    long nanos;
    int shown;

    /** Runs a measured frame that comes this much later, with these events. */
    void frame(double millis, InputEvent... arriving) {
        nanos += Math.round(millis * 1e6);
        events.addAll(List.of(arriving));
        director.mainLoop();
    }

    /** Runs a frame of a 60 Hz display, give or take a millisecond. */
    void frame(InputEvent... arriving) {
        frame(1000 / 60.0 - 1 + 2 * jitter.nextDouble(), arriving);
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
        for (int i = 0; i < events.size(); i++) {
            sink.accept(events.get(i));
        }
        events.clear();
    }

    @Override
    public void setTextInput(boolean on) {}

    @Override
    public Rect visibleRegion() {
        return headless.visibleRegion();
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
        shown++;
    }

    @Override
    public void close() {}
}
