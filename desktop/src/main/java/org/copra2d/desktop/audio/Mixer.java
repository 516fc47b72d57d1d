package org.copra2d.desktop.audio;

import static org.lwjgl.system.MemoryUtil.memAllocShort;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.copra2d.platform.SoundData;

/**
 * The sources that are sounding, on the thread that holds the {@link Output}. A sound that a decoder refuses ends early
 * and is reported once; the others go on.
 */
final class Mixer implements AutoCloseable {
    /** Room for one buffer of stereo at the highest sample rate that the engine accepts. */
    private final ShortBuffer scratch = memAllocShort(2 * 384_000 / Source.BUFFERS_PER_SECOND);

    private final Consumer<String> warn;
    private final SampleCache cache = new SampleCache();
    private final List<Source> sources = new ArrayList<>();
    private final Set<SoundData> reported = Collections.newSetFromMap(new WeakHashMap<>());

    Mixer(Consumer<String> warn) {
        this.warn = warn;
    }

    void prepare(SoundData sound) {
        try {
            cache.open(sound).close();
        } catch (IOException | RuntimeException failed) {
            report(sound, failed);
        }
    }

    void start(Request request) {
        try {
            sources.add(new Source(request, cache));
        } catch (IOException | RuntimeException failed) {
            request.stop();
            report(request.sound, failed);
        }
    }

    /** Gives each source a turn, and tells whether any may want another at once. */
    boolean service() {
        boolean busy = false;
        for (int i = sources.size() - 1; i >= 0; i--) {
            Source source = sources.get(i);
            try {
                busy |= !source.request.isDone() && source.service(scratch);
            } catch (IOException | RuntimeException failed) {
                source.request.stop();
                report(source.request.sound, failed);
            }
            if (source.request.isDone()) {
                sources.remove(i).close();
            }
        }
        return busy;
    }

    /** Lets time pass with no device. */
    void miss(double seconds) {
        for (int i = sources.size() - 1; i >= 0; i--) {
            sources.get(i).request.miss(seconds);
            if (sources.get(i).request.isDone()) {
                sources.remove(i).close();
            }
        }
    }

    boolean isEmpty() {
        return sources.isEmpty();
    }

    @Override
    public void close() {
        sources.forEach(Source::close);
        memFree(scratch.clear());
    }

    private void report(SoundData sound, Exception failure) {
        if (reported.add(sound)) {
            warn.accept(sound.name() + " cannot be played: " + OpenAlDevice.causeOf(failure));
        }
    }
}
