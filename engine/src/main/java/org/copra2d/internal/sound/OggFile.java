package org.copra2d.internal.sound;

import static org.copra2d.internal.sound.SoundFile.has;
import static org.copra2d.internal.sound.SoundFile.part;
import static org.copra2d.internal.sound.SoundFile.truncated;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.copra2d.platform.SoundData;

/** Checks every page of an Ogg Vorbis file against its checksum, so that damage never reaches the native decoder. */
final class OggFile {
    private static final int FLAGS = 5;
    private static final int POSITION = 6;
    private static final int SERIAL = 14;
    private static final int SEQUENCE = 18;
    private static final int CHECKSUM = 22;
    private static final int HEADER = 27;
    private static final int LAST_PAGE = 4;

    private OggFile() {}

    static SoundData read(String name, ByteBuffer file) throws IOException {
        ByteBuffer page = page(file, 0);
        int packet = HEADER + segments(page);
        if (!has(page, packet, "\1vorbis") || page.limit() - packet < 30) {
            throw SoundFile.unsupported(has(page, packet, "OpusHead") ? "Ogg Opus" : "Ogg, but not Vorbis");
        }
        int channels = Byte.toUnsignedInt(page.get(packet + 11));
        int rate = page.getInt(packet + 12);
        SoundFile.checkFormat(channels, Integer.toUnsignedLong(rate));

        long frames = 0;
        int end = page.limit();
        // Not every encoder marks the last page, and a tag may follow the one that is marked.
        while (end < file.limit() && (page.get(FLAGS) & LAST_PAGE) == 0) {
            ByteBuffer next = page(file, end);
            if (next.getInt(SERIAL) != page.getInt(SERIAL)) {
                throw severalStreams();
            }
            if (next.getInt(SEQUENCE) != page.getInt(SEQUENCE) + 1) {
                throw new IOException("it is damaged: a page is missing at byte " + end);
            }
            page = next;
            end += page.limit();
            frames = Math.max(frames, page.getLong(POSITION));
        }
        if (has(file, end, "OggS")) {
            throw severalStreams();
        }
        SoundFile.checkLength(frames, rate);
        return new SoundData(name, SoundData.Encoding.VORBIS, part(file, 0, end), channels, rate, 0, frames);
    }

    private static ByteBuffer page(ByteBuffer file, int at) throws IOException {
        ByteBuffer rest = part(file, at, file.limit() - at);
        int size = HEADER;
        if (size <= rest.limit()) {
            if (!has(rest, 0, "OggS")) {
                throw new IOException("it is damaged: no page starts at byte " + at);
            }
            int table = HEADER + segments(rest);
            size = table;
            for (int i = HEADER; i < Math.min(table, rest.limit()); i++) {
                size += Byte.toUnsignedInt(rest.get(i));
            }
        }
        if (size > rest.limit()) {
            throw truncated("in the page at byte " + at);
        }
        ByteBuffer page = part(rest, 0, size);
        if (checksum(page) != page.getInt(CHECKSUM)) {
            throw new IOException("it is damaged: the page at byte " + at + " fails its checksum");
        }
        return page;
    }

    private static int segments(ByteBuffer page) {
        return Byte.toUnsignedInt(page.get(HEADER - 1));
    }

    /**
     * Ogg's checksum is the JDK's with the bits of each byte in the other order, and without the inversions at the start
     * (undone here by inverting the first four bytes) and at the end. Its own field counts as zeros.
     */
    static int checksum(ByteBuffer page) {
        byte[] mirrored = new byte[page.limit()];
        for (int i = 0; i < mirrored.length; i++) {
            int value = i < 4 ? ~page.get(i) : i >= CHECKSUM && i < CHECKSUM + 4 ? 0 : page.get(i);
            mirrored[i] = (byte) (Integer.reverse(value) >>> 24);
        }
        CRC32 crc = new CRC32();
        crc.update(mirrored);
        return Integer.reverse(~(int) crc.getValue());
    }

    private static IOException severalStreams() {
        return SoundFile.unsupported("an Ogg file of several streams");
    }
}
