package org.copra2d.internal.upkeep;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.DoubleConsumer;

/** Where a Director's parts leave the calls that they need from it, so that those calls need not be public. */
public final class Upkeep {
    private final Deque<Runnable> endings = new ArrayDeque<>();
    private DoubleConsumer frames = seconds -> {};

    /** Has {@code work} told the seconds of every frame that is played. */
    public void eachFrame(DoubleConsumer work) {
        frames = frames.andThen(work);
    }

    /** Has {@code work} run when the Director ends, before that of the parts which were made earlier. */
    public void atEnd(Runnable work) {
        endings.push(work);
    }

    /** Moves the parts on by a frame. */
    public void advance(double seconds) {
        frames.accept(seconds);
    }

    /** Ends the parts. */
    public void end() {
        while (!endings.isEmpty()) {
            endings.pop().run();
        }
    }
}
