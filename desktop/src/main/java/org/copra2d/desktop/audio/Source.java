package org.copra2d.desktop.audio;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_BUFFERS_QUEUED;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_STOPPED;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePause;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceRewind;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcefv;
import static org.lwjgl.openal.EXTStereoAngles.AL_STEREO_ANGLES;

import java.io.IOException;
import java.nio.ShortBuffer;
import org.copra2d.platform.SoundData;

/**
 * One OpenAL source and the ring of buffers that feeds it. Effects and music are streamed alike, up to two seconds
 * ahead, which OpenAL's own thread plays through even while the JVM stands still. A loop's end and start go into the
 * same buffer, so its seam is exact.
 */
final class Source implements AutoCloseable {
    static final int BUFFERS_PER_SECOND = 4;
    private static final int BUFFERS = 2 * BUFFERS_PER_SECOND;

    /** Where OpenAL has the left speaker, in radians anticlockwise from straight ahead. */
    private static final float SPEAKER = (float) Math.toRadians(30);

    final Request request;
    private final SampleCache cache;
    private final int id;
    private final int[] buffers = new int[BUFFERS];
    private final float[] angles = new float[2];
    private Samples samples;
    private long samplesToSkip;
    private int nextBuffer;
    private boolean atStart = true;
    private boolean exhausted;

    Source(Request request, SampleCache cache) throws IOException {
        this.request = request;
        this.cache = cache;
        samples = cache.open(request.sound);
        samplesToSkip = request.firstFrame * request.sound.channels();
        id = alGenSources();
        alGenBuffers(buffers);
    }

    /** Follows the request and queues at most one buffer, so that no source waits long. Tells whether it has more to do. */
    boolean service(ShortBuffer scratch) throws IOException {
        if (samplesToSkip > 0) {
            skip(scratch);
            return true;
        }
        // The state is read first: a source that runs dry after this is restarted next time, with nothing played twice.
        int state = alGetSourcei(id, AL_SOURCE_STATE);
        for (int played = alGetSourcei(id, AL_BUFFERS_PROCESSED); played > 0; played--) {
            alSourceUnqueueBuffers(id);
        }
        if (state == AL_STOPPED) {
            // A stopped source counts every buffer as played, also one that is queued later.
            alSourceRewind(id);
        }
        int queued = alGetSourcei(id, AL_BUFFERS_QUEUED);
        boolean fed = queued < BUFFERS && feed(scratch);
        if (queued == 0 && !fed) {
            request.stop();
            return false;
        }
        adjust();
        boolean paused = request.paused;
        if (paused && state == AL_PLAYING) {
            alSourcePause(id);
        } else if (!paused && state != AL_PLAYING) {
            alSourcePlay(id);
        }
        return fed;
    }

    @Override
    public void close() {
        request.stop();
        alDeleteSources(id);
        alDeleteBuffers(buffers);
        samples.close();
    }

    /** Decodes and drops one buffer's worth of what lies before the first frame. */
    private void skip(ShortBuffer scratch) throws IOException {
        samples.read(scratch.clear().limit((int) Math.min(scratch.capacity(), samplesToSkip)));
        samplesToSkip = scratch.hasRemaining() ? 0 : samplesToSkip - scratch.position();
        atStart &= scratch.position() == 0;
    }

    private boolean feed(ShortBuffer scratch) throws IOException {
        SoundData sound = request.sound;
        scratch.clear().limit(sound.sampleRate() / BUFFERS_PER_SECOND * sound.channels());
        while (scratch.hasRemaining() && !exhausted) {
            int before = scratch.position();
            samples.read(scratch);
            atStart &= scratch.position() == before;
            if (scratch.hasRemaining()) {
                endPass();
            }
        }
        if (scratch.position() == 0) {
            return false;
        }
        int buffer = buffers[nextBuffer];
        nextBuffer = (nextBuffer + 1) % BUFFERS;
        if (sound.channels() == 1) {
            widen(scratch);
        }
        alBufferData(buffer, AL_FORMAT_STEREO16, scratch.flip(), sound.sampleRate());
        alSourceQueueBuffers(id, buffer);
        return true;
    }

    private void endPass() throws IOException {
        if (atStart) {
            throw new IOException("its decoder finds no samples");
        }
        if (request.loop) {
            Samples again = cache.open(request.sound);
            samples.close();
            samples = again;
            atStart = true;
        } else {
            exhausted = true;
        }
    }

    /** OpenAL would play mono 4.5 dB below the same sound in stereo. */
    private static void widen(ShortBuffer mono) {
        int frames = mono.position();
        mono.limit(2 * frames).position(2 * frames);
        for (int i = frames - 1; i >= 0; i--) {
            short sample = mono.get(i);
            mono.put(2 * i, sample).put(2 * i + 1, sample);
        }
    }

    /** Panning moves the far channel over to the near one, and turns both down to keep that speaker's level. */
    private void adjust() {
        float pan = request.pan;
        angles[0] = SPEAKER * Math.min(1, 1 - 2 * pan);
        angles[1] = SPEAKER * Math.max(-1, -1 - 2 * pan);
        alSourcefv(id, AL_STEREO_ANGLES, angles);
        alSourcef(id, AL_GAIN, request.volume / (1 + Math.abs(pan)));
        alSourcef(id, AL_PITCH, request.pitch);
    }
}
