package org.copra2d.desktop.audio;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;
import org.copra2d.platform.SoundData;

/** Decodes MP3 with JLayer, and leaves out the silence that encoding added at both ends. */
final class Mp3Samples implements Samples {
    /** JLayer fills static tables on first use, with no care for other threads. */
    private static final Object TABLES = new Object();

    private final Bitstream stream;
    private final MP3Decoder decoder = new MP3Decoder();
    private final OutputBuffer output;
    private final ShortBuffer decoded;
    private final int samplesPerFrame;
    private int toSkip;
    private long left;

    Mp3Samples(SoundData sound) {
        ByteBuffer frames = sound.bytes();
        byte[] bytes = new byte[frames.remaining()];
        frames.get(bytes);
        stream = new Bitstream(new ByteArrayInputStream(bytes));
        output = new OutputBuffer(sound.channels(), false);
        decoder.setOutputBuffer(output);
        decoded = ByteBuffer.wrap(output.getBuffer())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer()
                .limit(0);
        samplesPerFrame = (sound.sampleRate() >= 32_000 ? 1152 : 576) * sound.channels();
        toSkip = sound.skippedFrames() * sound.channels();
        left = sound.frames() * sound.channels();
    }

    @Override
    public void read(ShortBuffer out) throws IOException {
        while (out.hasRemaining() && (decoded.hasRemaining() || (left > 0 && decodeFrame()))) {
            Samples.move(decoded, out);
        }
    }

    private boolean decodeFrame() throws IOException {
        try {
            Header header = stream.readFrame();
            if (header == null) {
                return false;
            }
            decodeOrSilence(header);
            stream.closeFrame();
        } catch (JavaLayerException failed) {
            throw new IOException("the MP3 decoder fails with " + failed.getMessage(), failed);
        }
        int start = Math.min(toSkip, samplesPerFrame);
        int count = (int) Math.min(left, samplesPerFrame - start);
        decoded.limit(start + count).position(start);
        toSkip -= start;
        left -= count;
        return true;
    }

    /** A frame that is damaged, or that draws on one that was cut off, keeps its length as silence. */
    private void decodeOrSilence(Header header) throws JavaLayerException {
        int bytes;
        try {
            synchronized (TABLES) {
                decoder.decodeFrame(header, stream);
            }
            bytes = output.reset();
        } catch (IndexOutOfBoundsException damaged) {
            output.reset();
            bytes = 0;
        }
        Arrays.fill(output.getBuffer(), bytes, output.getBuffer().length, (byte) 0);
    }
}
