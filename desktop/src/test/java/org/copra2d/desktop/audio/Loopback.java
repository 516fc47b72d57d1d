package org.copra2d.desktop.audio;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.copra2d.asset.Assets;
import org.copra2d.audio.Audio;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Size;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.Platform;
import org.copra2d.scene.Director;

/**
 * The real sound path, thread and all, into OpenAL's loopback device, which mixes only when it is asked to. Before each
 * piece it waits for the sound thread to run out of work, so the samples are the same in every run.
 */
final class Loopback implements OpenAlDevice.Host, AutoCloseable {
    static final int RATE = 44_100;

    final List<String> warnings = new CopyOnWriteArrayList<>();
    final OpenAlDevice device = new OpenAlDevice(this);
    final Director director = new Director(headlessWith(device));
    final Assets assets = director.getAssets();
    final Audio audio = director.getAudio();
    final CompletableFuture<Thread> soundThread = new CompletableFuture<>();

    /** The names of the system's default device and of the one in use. Empty means that there is none. */
    volatile String systemDefault = "speakers";

    volatile String playingOn = "";

    private final AtomicLong now = new AtomicLong();
    private final AtomicReference<CompletableFuture<Void>> asked = new AtomicReference<>();
    private CompletableFuture<Void> answerAtNextRest;
    private volatile long handle;
    private volatile boolean closing;

    Loopback() {
        assets.addSearchPath("org/copra2d/desktop/audio");
    }

    @Override
    public Output open() throws IOException {
        soundThread.complete(Thread.currentThread());
        if (systemDefault.isEmpty()) {
            throw new IOException("no sound device was found");
        }
        handle = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        playingOn = systemDefault;
        int[] format = {
            ALC_FREQUENCY, RATE, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT
        };
        return new Output(handle, format) {
            @Override
            boolean isConnected() {
                return !playingOn.isEmpty();
            }

            @Override
            boolean reopen() {
                playingOn = systemDefault;
                return isConnected();
            }

            @Override
            String defaultName() {
                return systemDefault;
            }
        };
    }

    @Override
    public long nanoTime() {
        return now.get();
    }

    /** Moves the sound thread's clock, and mixes nothing. */
    void pass(int seconds) {
        settle();
        now.addAndGet(TimeUnit.SECONDS.toNanos(seconds));
        settle();
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    /** Lets the thread work only when asked, and answers after a whole round that began after the question. */
    @Override
    public void rest(boolean playing) {
        if (answerAtNextRest != null) {
            answerAtNextRest.complete(null);
        }
        while (asked.get() == null && !closing) {
            LockSupport.park();
        }
        answerAtNextRest = asked.getAndSet(null);
    }

    /** Mixes with the sound thread keeping up. */
    Mix mix(double seconds) {
        float[] all = new float[2 * (int) Math.round(seconds * RATE)];
        for (int at = 0; at < all.length; at += RATE / 5) {
            settle();
            float[] piece = render(Math.min(RATE / 5, all.length - at) / 2);
            System.arraycopy(piece, 0, all, at, piece.length);
        }
        return new Mix(all);
    }

    /** Mixes with the sound thread standing still, as in a long pause of the whole JVM. */
    Mix mixUnfed(double seconds) {
        settle();
        return new Mix(render((int) Math.round(seconds * RATE)));
    }

    @Override
    public void close() {
        closing = true;
        director.end();
        director.mainLoop(0);
    }

    private static Platform headlessWith(AudioDevice device) {
        Platform headless = new HeadlessPlatform(new Size(100, 100));
        return (Platform) Proxy.newProxyInstance(
                Platform.class.getClassLoader(),
                new Class<?>[] {Platform.class},
                (proxy, method, arguments) ->
                        method.getReturnType() == AudioDevice.class ? device : method.invoke(headless, arguments));
    }

    private void settle() {
        CompletableFuture<Void> idle = new CompletableFuture<>();
        asked.set(idle);
        LockSupport.unpark(soundThread.orTimeout(2, TimeUnit.MINUTES).join());
        idle.orTimeout(2, TimeUnit.MINUTES).join();
    }

    private float[] render(int frames) {
        float[] samples = new float[2 * frames];
        alcRenderSamplesSOFT(handle, samples, frames);
        return samples;
    }
}
