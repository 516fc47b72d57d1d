package org.copra2d.internal.director;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Where a Director's services leave the calls that they need from it, so that those calls need not be public. */
public final class DirectorHooks {
    private final Deque<Runnable> endings = new ArrayDeque<>();
    private DoubleConsumer frames = seconds -> {};
    private Consumer<Boolean> hearing = heard -> {};
    private Consumer<Boolean> stopping = stopped -> {};

    /** Has {@code work} told the seconds of every frame that is played. */
    public void eachFrame(DoubleConsumer work) {
        frames = frames.andThen(work);
    }

    /** Has {@code work} run when the Director ends, before that of the services which were made earlier. */
    public void atEnd(Runnable work) {
        endings.push(work);
    }

    /** Has {@code work} told whether the Director is to be heard. */
    public void onHeard(Consumer<Boolean> work) {
        hearing = hearing.andThen(work);
    }

    /** Silences the services, or lets them be heard again. The game cannot tell. */
    public void setHeard(boolean heard) {
        hearing.accept(heard);
    }

    /** Has {@code work} told when the animation stops, and when it starts again. */
    public void onAnimationStopped(Consumer<Boolean> work) {
        stopping = stopping.andThen(work);
    }

    /** Tells the services whether the animation is stopped, so that no frames come. */
    public void setAnimationStopped(boolean stopped) {
        stopping.accept(stopped);
    }

    /** Moves the services on by a frame. */
    public void advance(double seconds) {
        frames.accept(seconds);
    }

    /** Ends the services. */
    public void end() {
        while (!endings.isEmpty()) {
            endings.pop().run();
        }
    }
}
