package org.copra2d.testkit;

import java.util.function.LongSupplier;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.Ticks;

/** Runs one test's frames at its rate, refuses them when the game cannot go on, and ends the game. Times are ticks. */
final class FrameRunner {
    final Director director;

    private final long seed;
    private FrameRate rate = new FrameRate.Steady(60);
    private LongSupplier frames;
    private boolean startingReplay;

    FrameRunner(Director director, long seed) {
        this.director = director;
        this.seed = seed;
        frames = rate.frames(seed);
        director.setSeed(seed);
        director.getAssets().setLoadingAtOnce(true);
    }

    /** Runs a test's own code, which must leave every frame to a replay. */
    void withoutFrames(Runnable startGame) {
        startingReplay = true;
        try {
            startGame.run();
        } finally {
            startingReplay = false;
        }
    }

    void wholeFrame() {
        frame(frames.getAsLong());
    }

    long seed() {
        return seed;
    }

    FrameRate rate() {
        return rate;
    }

    void setRate(FrameRate newRate) {
        rate = newRate;
        frames = newRate.frames(seed);
    }

    void tearDown() {
        if (!director.hasEnded()) {
            director.getScheduler().claimThread();
            director.end();
            director.mainLoop(0);
        }
    }

    long frameOfAtMost(long limit) {
        long ticks = limit == 0 ? 0 : Math.min(limit, frames.getAsLong());
        frame(ticks);
        return ticks;
    }

    void frame(long ticks) {
        takeOver();
        director.mainLoop(Ticks.toSeconds(ticks));
    }

    /** JUnit's timeouts may run a test on another thread than its {@code @BeforeEach} methods. */
    void takeOver() {
        checkInterrupt();
        if (startingReplay) {
            throw new IllegalStateException("the recording runs every frame, so startGame must only call runWithScene");
        }
        if (director.hasEnded()) {
            throw new AssertionError("Cannot play on: the game has ended. To wait for that, use advanceUntil");
        }
        director.getScheduler().claimThread();
    }

    /** An interrupt is how a timeout stops a test. */
    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new AssertionError("Cannot play on: the thread was interrupted");
        }
    }
}
