package org.copra2d.scene;

import org.jspecify.annotations.Nullable;

/**
 * The callback that began a transition. If it is not the old scene's, nothing ends it, and {@code if (dead)
 * replaceScene(next, fade)} asks again in each of its calls. A second call that asks may be meant, as when a loading
 * screen's work is done. A third shows that neither was.
 */
final class Repeater {
    private final Object callback;
    private long lastFrame;
    private int frames = 1;

    Repeater(Object callback, long frame) {
        this.callback = callback;
        lastFrame = frame;
    }

    boolean is(@Nullable Object other) {
        return callback == other;
    }

    /** Counts a request. Those of one frame are one. */
    void asks(long frame) {
        frames += frame != lastFrame && !isRepeating() ? 1 : 0;
        lastFrame = frame;
    }

    boolean isRepeating() {
        return frames > 2;
    }

    /** Tells whether it is repeating, and has not let a frame go by. */
    boolean goesOnIn(long frame) {
        return isRepeating() && frame - lastFrame <= 1;
    }
}
