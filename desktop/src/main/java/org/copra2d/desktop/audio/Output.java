package org.copra2d.desktop.audio;

import static org.lwjgl.openal.AL10.alDisable;
import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTReopenDevice.alcReopenDeviceSOFT;
import static org.lwjgl.openal.SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.system.Platform;

/** An OpenAL device and a context that is current on one thread only, so that Directors never see each other's. */
class Output implements AutoCloseable {
    private final long device;
    private final long context;
    private final int[] attributes;
    private String name = firstDevice();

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
        // What plays when the device is lost waits for the next one.
        alDisable(AL_STOP_SOURCES_ON_DISCONNECT_SOFT);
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

    /** Moves to the system's default device if that is another now or this one is lost. Tells whether it is heard. */
    final boolean followDefault() {
        String wanted = defaultName();
        if ((!isConnected() || !wanted.equals(name)) && reopen()) {
            name = wanted;
        }
        return isConnected();
    }

    boolean isConnected() {
        return alcGetInteger(device, ALC_CONNECTED) != ALC_FALSE;
    }

    /** Opens the default device in place of this one, which stays as it was if that fails. The sources go on. */
    boolean reopen() {
        return alcReopenDeviceSOFT(device, (ByteBuffer) null, attributes);
    }

    String defaultName() {
        return firstDevice();
    }

    /** OpenAL lists the default first. Its own query for the default would answer from the last such list. */
    private static synchronized String firstDevice() {
        return Objects.requireNonNullElse(alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER), "");
    }

    @Override
    public void close() {
        AL.setCurrentThread(null);
        alcSetThreadContext(NULL);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }
}
