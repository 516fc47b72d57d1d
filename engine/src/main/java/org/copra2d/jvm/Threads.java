package org.copra2d.jvm;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.copra2d.platform.BackgroundWork;
import org.copra2d.scheduler.Ticks;

/** Gives each piece of background work a daemon thread of its own. */
public final class Threads implements BackgroundWork {
    /** Makes the service, which has no thread until it is given work. */
    public Threads() {}

    @Override
    public Task start(String name, Runnable work) {
        Thread thread = startDaemon(name, requireNonNull(work, "work is null"));
        return new Running(thread, thread::interrupt);
    }

    @Override
    public Task repeat(String name, double seconds, Runnable work) {
        Ticks.ofPositive(seconds, "seconds");
        Thread atExit = new Thread(requireNonNull(work, "work is null"), name + "-exit");
        CountDownLatch cancelled = new CountDownLatch(1);
        Thread thread = startDaemon(name, () -> {
            try {
                while (!cancelled.await(Math.round(seconds * 1e9), TimeUnit.NANOSECONDS)) {
                    work.run();
                }
            } catch (InterruptedException toldToStop) {
                Thread.currentThread().interrupt();
            }
        });
        if (!unlessExiting(() -> Runtime.getRuntime().addShutdownHook(atExit))) {
            work.run();
        }
        return new Running(thread, () -> {
            cancelled.countDown();
            unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(atExit));
        });
    }

    private static Thread startDaemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static boolean unlessExiting(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
            return true;
        } catch (IllegalStateException alreadyExiting) {
            // The hooks have been started, and a thread runs for as long as the JVM lasts.
            return false;
        }
    }

    private record Running(Thread thread, Runnable onCancel) implements Task {
        @Override
        public boolean isDone() {
            return !thread.isAlive();
        }

        @Override
        public void cancel() {
            onCancel.run();
        }

        @Override
        public void await() {
            try {
                thread.join();
            } catch (InterruptedException stopWaiting) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
