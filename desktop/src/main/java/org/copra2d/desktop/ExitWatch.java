package org.copra2d.desktop;

import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Tells a loop that the JVM is exiting, as on Ctrl-C, and holds the exit until the loop has cleaned up and closed this.
 * A loop that is stuck holds it for five seconds at most.
 */
final class ExitWatch implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 5;

    private final Thread loop = Thread.currentThread();
    private final Thread hook = new Thread(this::holdExit, "copra-exit");
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean exiting;

    ExitWatch() {
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            exiting = true;
        }
    }

    boolean isExiting() {
        return exiting;
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running, and has just been let go.
        }
    }

    private void holdExit() {
        exiting = true;
        try {
            if (!loopCalledExit()) {
                boolean unused = closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException stopWaiting) {
            Thread.currentThread().interrupt();
        }
    }

    /** A game that calls {@code System.exit} in a frame never comes back to the loop, so waiting would be in vain. */
    private boolean loopCalledExit() {
        return Arrays.stream(loop.getStackTrace())
                .anyMatch(call -> call.getClassName().equals(Runtime.class.getName())
                        && call.getMethodName().equals("exit"));
    }
}
