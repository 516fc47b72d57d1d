package org.copra2d.desktop.audio;

import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.SoundData;
import org.copra2d.scheduler.TimeSource;
import org.jspecify.annotations.Nullable;

/**
 * Plays through OpenAL, from a daemon thread that the first sound starts. That thread opens the hardware, decodes and
 * makes every OpenAL call, so a frame never waits for sound and sound never waits for a frame.
 *
 * <p>While anything plays, the thread looks once a second for the system's default device, and moves to it. While there
 * is none, which it says once, sounds wait for as long as they would have lasted.
 */
public final class OpenAlDevice implements AudioDevice {
    private static final long REFILL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private static final long LOOK_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** A sound server that hangs must not keep the game from ending. */
    private static final long CLOSE_MILLIS = 5_000;

    /** What the sound thread needs from outside. */
    interface Host {
        Output open() throws IOException;

        void warn(String message);

        long nanoTime();

        /** Waits until the thread is unparked or, if anything is {@code playing}, until buffers may need filling. */
        void rest(boolean playing);
    }

    private final Host host;
    private final Queue<Request> toStart = new ConcurrentLinkedQueue<>();
    private final Queue<SoundData> toPrepare = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Thread thread;
    private volatile boolean closed;

    // These belong to the sound thread.
    private long lastLook;
    private boolean warned;

    /** Makes a device for the system's default output. It opens nothing yet. */
    public OpenAlDevice() {
        this(new SystemHost());
    }

    OpenAlDevice(Host host) {
        this.host = host;
    }

    @Override
    public synchronized void prepare(SoundData sound) {
        if (!closed) {
            toPrepare.add(sound);
            startOrWake();
        }
    }

    @Override
    public synchronized Voice play(
            SoundData sound, long firstFrame, boolean loop, float volume, float pitch, float pan) {
        if (closed) {
            return Voice.NONE;
        }
        Request request = new Request(sound, firstFrame, loop, this::wake);
        request.adjust(volume, pitch, pan);
        toStart.add(request);
        startOrWake();
        return request;
    }

    @Override
    public void close() {
        refuseMore();
        wake();
        Thread running = thread;
        try {
            if (running != null) {
                running.join(CLOSE_MILLIS);
            }
        } catch (InterruptedException stopWaiting) {
            Thread.currentThread().interrupt();
        }
    }

    static String causeOf(Throwable failure) {
        return failure instanceof IOException ? String.valueOf(failure.getMessage()) : failure.toString();
    }

    private void startOrWake() {
        if (thread == null) {
            Thread started = new Thread(this::run, "Copra sound");
            started.setDaemon(true);
            thread = started;
            started.start();
        }
        wake();
    }

    private void wake() {
        LockSupport.unpark(thread);
    }

    private synchronized void refuseMore() {
        closed = true;
        toPrepare.clear();
        for (Request request = toStart.poll(); request != null; request = toStart.poll()) {
            request.stop();
        }
    }

    private void run() {
        try {
            lastLook = host.nanoTime() - LOOK_NANOS;
            while (!closed) {
                Output output = isTimeToLook() ? tryToOpen() : null;
                if (output != null) {
                    playOn(output);
                } else {
                    restUnheard(false);
                }
            }
        } catch (RuntimeException | LinkageError failed) {
            warnOnce(causeOf(failed));
        } finally {
            refuseMore();
        }
    }

    private @Nullable Output tryToOpen() {
        try {
            return host.open();
        } catch (IOException missing) {
            warnOnce(causeOf(missing));
            return null;
        }
    }

    private void playOn(Output output) {
        try (output;
                Mixer mixer = new Mixer(host::warn)) {
            while (!closed) {
                if (isTimeToLook() && !output.followDefault()) {
                    warnOnce("the sound device is gone");
                }
                if (!output.isConnected()) {
                    mixer.miss(restUnheard(!mixer.isEmpty()));
                } else if (!work(mixer)) {
                    host.rest(!mixer.isEmpty());
                }
            }
        }
    }

    private boolean isTimeToLook() {
        long now = host.nanoTime();
        boolean due = now - lastLook >= LOOK_NANOS;
        if (due) {
            lastLook = now;
        }
        return due;
    }

    /** Rests with no device, counts that time against the sounds that wait to start, and returns its seconds. */
    private double restUnheard(boolean playing) {
        toPrepare.clear();
        List<Request> waiting = List.copyOf(toStart);
        long before = host.nanoTime();
        host.rest(playing || !waiting.isEmpty());
        double seconds = (host.nanoTime() - before) / 1e9;
        waiting.forEach(request -> request.miss(seconds));
        toStart.removeIf(Request::isDone);
        return seconds;
    }

    private void warnOnce(String cause) {
        if (!warned) {
            warned = true;
            host.warn("The game runs without sound: " + cause);
        }
    }

    /** Takes on one sound at a time, so that decoding many never starves those that play. Tells whether to go on. */
    private boolean work(Mixer mixer) {
        Request request = toStart.poll();
        if (request != null && !request.isDone()) {
            mixer.start(request);
        }
        if (mixer.service() || request != null) {
            return true;
        }
        SoundData sound = toPrepare.poll();
        if (sound != null) {
            mixer.prepare(sound);
        }
        return sound != null;
    }

    private static final class SystemHost implements Host {
        @Override
        public Output open() throws IOException {
            return Output.openDefault();
        }

        @Override
        public void warn(String message) {
            System.getLogger(OpenAlDevice.class.getName()).log(System.Logger.Level.WARNING, message);
        }

        @Override
        public long nanoTime() {
            return TimeSource.system().nanoTime();
        }

        @Override
        public void rest(boolean playing) {
            LockSupport.parkNanos(playing ? REFILL_NANOS : Long.MAX_VALUE);
        }
    }
}
