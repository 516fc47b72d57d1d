package org.copra2d.replay;

import java.util.List;
import java.util.Random;
import org.copra2d.input.InputEvent;
import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.copra2d.testing.TestPlatform;

/** Stands in for a window: it is told the time and its input, and counts the frames that it shows. */
final class FakeWindow extends TestPlatform {
    static final Size SIZE = new Size(400, 300);

    private final Random jitter = new Random(5);

    final Director director = new Director(this);

    FakeWindow() {
        super(SIZE);
        nanos = 0;
    }

    /** Runs a measured frame that comes this much later, with these events. */
    void frame(double millis, InputEvent... arriving) {
        pass(millis);
        events.addAll(List.of(arriving));
        director.mainLoop();
    }

    /** Runs a frame of a 60 Hz display, give or take a millisecond. */
    void frame(InputEvent... arriving) {
        frame(1000 / 60.0 - 1 + 2 * jitter.nextDouble(), arriving);
    }
}
