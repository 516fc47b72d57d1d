package org.copra2d.desktop.audio;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.copra2d.platform.SoundData;

/** Decodes Ogg Vorbis with stb_vorbis, from a native copy of the file. */
final class VorbisSamples implements Samples {
    private final int channels;
    private final ByteBuffer file;
    private final long decoder;
    private int toSkip;
    private long left;

    VorbisSamples(SoundData sound) throws IOException {
        channels = sound.channels();
        toSkip = sound.skippedFrames();
        left = sound.frames();
        ByteBuffer bytes = sound.bytes();
        file = memAlloc(bytes.remaining()).put(bytes).flip();
        int[] error = new int[1];
        decoder = stb_vorbis_open_memory(file, error, null);
        if (decoder == NULL) {
            memFree(file);
            throw new IOException("the Vorbis decoder refuses its headers with error " + error[0]);
        }
    }

    @Override
    public void read(ShortBuffer out) {
        while (toSkip > 0 && out.hasRemaining()) {
            int skipped = decode(out, toSkip);
            toSkip = skipped == 0 ? 0 : toSkip - skipped;
        }
        int frames = decode(out, left);
        left -= frames;
        out.position(out.position() + frames * channels);
    }

    /** Decodes at most so many frames, and leaves the position where it is. */
    private int decode(ShortBuffer out, long most) {
        int room = (int) Math.min(out.remaining(), most * channels);
        return stb_vorbis_get_samples_short_interleaved(decoder, channels, out.slice(out.position(), room));
    }

    @Override
    public void close() {
        stb_vorbis_close(decoder);
        memFree(file);
    }
}
