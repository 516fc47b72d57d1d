package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Steps a scheduler at a fixed rate in real time, as a game server does: on the calling thread, or beside other loops
 * on a pool.
 *
 * <pre>{@code
 * TickLoop loop = new TickLoop(scheduler, TimeSource.system(), 20, 5);
 * loop.run();   // until loop.stop()
 * }</pre>
 *
 * <p>Tick n is due n / rate seconds after the start, so lateness never adds up, and a second's ticks move the scheduler
 * by exactly one second. A loop that is behind runs ticks back to back. When more than {@code maxCatchUp} are due, the
 * rest are dropped and counted: the scheduler is never told of their time.
 *
 * <p>A loop runs once. While it does, it owns the scheduler, and all other code may only {@link Scheduler#post}. A
 * fault ends it when that tick is complete, unless the scheduler has an error handler.
 */
public final class TickLoop {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final Scheduler scheduler;
    private final TimeSource time;
    private final int rate;
    private final int maxCatchUp;
    private final AtomicBoolean started = new AtomicBoolean();
    private volatile boolean stopping;
    private volatile long dropped;
    private long startNanos;
    private long played;

    /**
     * Makes a loop that has not started.
     *
     * @param maxCatchUp the most ticks that may be due at once; with 1, no missed tick is made up
     * @throws IllegalArgumentException unless {@code ticksPerSecond} is from 1 to 10,000 and {@code maxCatchUp} is 1 or
     *     more
     */
    public TickLoop(Scheduler scheduler, TimeSource time, int ticksPerSecond, int maxCatchUp) {
        if (ticksPerSecond < 1 || ticksPerSecond > 10_000) {
            throw new IllegalArgumentException("ticksPerSecond must be from 1 to 10,000, but is " + ticksPerSecond);
        }
        if (maxCatchUp < 1) {
            throw new IllegalArgumentException("maxCatchUp must be 1 or more, but is " + maxCatchUp);
        }
        this.scheduler = requireNonNull(scheduler, "scheduler is null");
        this.time = requireNonNull(time, "time is null");
        this.rate = ticksPerSecond;
        this.maxCatchUp = maxCatchUp;
    }

    /**
     * Runs ticks on the calling thread until {@link #stop} or an interrupt, which stays set. It sleeps between them,
     * and allocates nothing.
     *
     * @throws IllegalStateException if the loop has been started before
     * @throws CallbackException if a callback threw and the scheduler has no error handler
     */
    public void run() {
        start();
        while (!stopping && !Thread.currentThread().isInterrupted()) {
            long wait = runDueTicks();
            if (wait > 0 && !stopping) {
                time.sleep(wait);
            }
        }
        scheduler.runPosted();
    }

    /**
     * Has {@code pool} run the ticks until {@link #stop}, and returns at once. They may run on any of its threads, but
     * never two at a time, and each sees all that those before it did. A loop that has held a thread for one interval
     * gives it back after the tick in hand, so a slow one lets the others have their turns.
     *
     * <p>Wait for the loop's end before shutting the pool down. After {@code shutdownNow} it may never be told.
     *
     * @return the loop's end, which is exceptional if a fault ended it or the pool refused it a turn
     * @throws IllegalStateException if the loop has been started before
     * @throws java.util.concurrent.RejectedExecutionException if the pool refuses the first turn
     */
    public CompletableFuture<Void> runOn(ScheduledExecutorService pool) {
        requireNonNull(pool, "pool is null");
        start();
        CompletableFuture<Void> end = new CompletableFuture<>();
        queueTurn(pool, end, 0);
        return end;
    }

    /**
     * Asks the loop to end, from any thread, and returns at once. The loop notices after the tick in hand, or within
     * one interval, and then runs the functions that have been posted so far.
     */
    public void stop() {
        stopping = true;
    }

    /** Returns the number of ticks that have been dropped. Any thread may ask. */
    public long getDroppedCount() {
        return dropped;
    }

    private void start() {
        if (!started.compareAndSet(false, true)) {
            throw new IllegalStateException("this loop has been started before; make a new one for the scheduler");
        }
        startNanos = time.nanoTime();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A turn throws nothing: its failure goes to `end`.
    private void queueTurn(ScheduledExecutorService pool, CompletableFuture<Void> end, long waitNanos) {
        pool.schedule(() -> takeTurn(pool, end), waitNanos, TimeUnit.NANOSECONDS);
    }

    private void takeTurn(ScheduledExecutorService pool, CompletableFuture<Void> end) {
        try {
            long wait = runDueTicks();
            if (stopping) {
                scheduler.runPosted();
                end.complete(null);
            } else {
                queueTurn(pool, end, wait);
            }
        } catch (RuntimeException | Error thrown) {
            end.completeExceptionally(thrown);
        }
    }

    /** Returns the nanoseconds until the next tick is due, which is 0 if the loop is still behind. */
    private long runDueTicks() {
        scheduler.claimThread();
        long now = time.nanoTime() - startNanos;
        long turnEnd = now + NANOS_PER_SECOND / rate;
        while (!stopping && now < turnEnd && dueBy(now) > played + dropped) {
            dropped = Math.max(dropped, dueBy(now) - played - maxCatchUp);
            scheduler.update(lengthOfTick(played++ % rate));
            now = time.nanoTime() - startNanos;
        }
        return Math.max(0, deadlineOf(played + dropped + 1) - now);
    }

    // Whole seconds are taken apart from the rest, so that no product overflows.

    private long dueBy(long nanos) {
        return nanos / NANOS_PER_SECOND * rate + nanos % NANOS_PER_SECOND * rate / NANOS_PER_SECOND;
    }

    private long deadlineOf(long tick) {
        return tick / rate * NANOS_PER_SECOND + (tick % rate * NANOS_PER_SECOND + rate - 1) / rate;
    }

    /** Where the rate does not divide the scheduler's unit of time, the remainder is shared out over each second. */
    private double lengthOfTick(long inSecond) {
        return Ticks.toSeconds((inSecond + 1) * Ticks.PER_SECOND / rate - inSecond * Ticks.PER_SECOND / rate);
    }
}
