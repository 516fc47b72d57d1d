package org.copra2d.desktop.audio;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTReopenDevice.alcReopenDeviceSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.system.Platform;

/** An OpenAL device and a context that is current on one thread only, so that Directors never see each other's. */
final class Output implements AutoCloseable {
    private final long device;
    private final long context;
    private final int[] attributes;

    /** Takes over {@code device}, even if it throws. {@code format} holds pairs of further attributes. */
    Output(long device, int... format) throws IOException {
        this.device = device;
        // No filtering for headphones, and many loud sounds at once are turned down instead of clipped.
        IntStream ours = IntStream.of(ALC_HRTF_SOFT, ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0);
        attributes = IntStream.concat(IntStream.of(format), ours).toArray();
        context = alcCreateContext(device, attributes);
        if (context == NULL) {
            alcCloseDevice(device);
            throw new IOException("the sound device does not start");
        }
        alcSetThreadContext(context);
        AL.createCapabilities(ALC.createCapabilities(device));
    }

    /** Opens the system's default device. */
    static Output openDefault() throws IOException {
        if (Platform.get() == Platform.LINUX) {
            Alsa.hushThisThread();
        }
        long device = alcOpenDevice((ByteBuffer) null);
        if (device == NULL) {
            throw new IOException("no sound device was found");
        }
        return new Output(device);
    }

    /** Moves to the new default device if this one has been unplugged, and throws if there is none. */
    void stayConnected() throws IOException {
        if (alcGetInteger(device, ALC_CONNECTED) == ALC_FALSE
                && !alcReopenDeviceSOFT(device, (ByteBuffer) null, attributes)) {
            throw new IOException("the sound device is gone");
        }
    }

    @Override
    public void close() {
        AL.setCurrentThread(null);
        alcSetThreadContext(NULL);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }
}
