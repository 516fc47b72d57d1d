package org.copra2d.internal.sound;

import static org.copra2d.internal.sound.SoundFile.has;
import static org.copra2d.internal.sound.SoundFile.part;
import static org.copra2d.internal.sound.SoundFile.truncated;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.copra2d.platform.SoundData;

/**
 * Takes the Vorbis stream out of an Ogg file, which may also hold an index or a film. Every page is checked against its
 * checksum, so that damage never reaches the native decoder.
 */
final class OggFile {
    private static final int FLAGS = 5;
    private static final int POSITION = 6;
    private static final int SERIAL = 14;
    private static final int SEQUENCE = 18;
    private static final int CHECKSUM = 22;
    private static final int HEADER = 27;
    private static final int CONTINUED = 1;
    private static final int FIRST_PAGE = 2;
    private static final int LAST_PAGE = 4;

    /** More than one page holds. */
    private static final int MAX_SKIPPED = 1 << 20;

    private final VorbisClock clock = new VorbisClock();
    private final ByteBuffer stream;
    private ByteBuffer last;

    /** The position of the first frame, once a page has told it. A negative one asks to leave out those before 0. */
    private long start;

    private long end;

    private OggFile(ByteBuffer first, int room) {
        stream = ByteBuffer.allocate(room);
        last = first;
    }

    static SoundData read(String name, ByteBuffer file) throws IOException {
        ByteBuffer first = firstVorbisPage(file);
        int packet = HEADER + segments(first);
        int channels = Byte.toUnsignedInt(first.get(packet + 11));
        int rate = first.getInt(packet + 12);
        SoundFile.checkFormat(channels, Integer.toUnsignedLong(rate));

        OggFile ogg = new OggFile(first, file.limit());
        // Not every encoder marks the last page, and a tag may follow the one that is marked.
        for (int at = 0; at < file.limit() && ((ogg.last.get(FLAGS) & LAST_PAGE) == 0 || has(file, at, "OggS")); ) {
            ByteBuffer page = page(file, at);
            if (ogg.stream.position() > 0 && startsVorbis(page)) {
                throw SoundFile.unsupported("an Ogg file of several streams of sound");
            }
            if (page.getInt(SERIAL) == first.getInt(SERIAL)) {
                ogg.add(page, at);
            }
            at += page.limit();
        }
        long frames = ogg.end - Math.max(0, ogg.start);
        SoundFile.checkLength(frames, rate);
        int skipped = (int) Math.min(MAX_SKIPPED, Math.max(0, -ogg.start));
        return new SoundData(name, SoundData.Encoding.VORBIS, ogg.stream.flip(), channels, rate, skipped, frames);
    }

    /** The first pages of all streams come before any other. */
    private static ByteBuffer firstVorbisPage(ByteBuffer file) throws IOException {
        int at = 0;
        ByteBuffer page = page(file, at);
        while (!startsVorbis(page)) {
            if (has(page, HEADER + segments(page), "OpusHead")) {
                throw SoundFile.unsupported("Ogg Opus");
            }
            at += page.limit();
            if ((page.get(FLAGS) & FIRST_PAGE) == 0 || at == file.limit()) {
                throw SoundFile.unsupported("Ogg, but not Vorbis");
            }
            page = page(file, at);
        }
        return page;
    }

    private static boolean startsVorbis(ByteBuffer page) {
        int packet = HEADER + segments(page);
        return (page.get(FLAGS) & CONTINUED) == 0 && has(page, packet, "\1vorbis") && page.limit() - packet >= 30;
    }

    private void add(ByteBuffer page, int at) throws IOException {
        // What was recorded from a broadcast has the headers, and then pages from the middle.
        boolean joinsLate = clock.isAfterHeaders() && (page.get(FLAGS) & CONTINUED) == 0;
        if (stream.position() > 0 && page.getInt(SEQUENCE) != last.getInt(SEQUENCE) + 1 && !joinsLate) {
            throw new IOException("it is damaged: a page is missing at byte " + at);
        }
        long position = page.getLong(POSITION);
        if (end == 0) {
            int segment = HEADER + segments(page);
            for (int i = 0; i < segments(page); i++) {
                int size = Byte.toUnsignedInt(page.get(HEADER + i));
                clock.add(page.slice(segment, size));
                segment += size;
            }
            start = position - clock.frames();
            // On the last page, a position that falls short cuts off the end.
            start = (page.get(FLAGS) & LAST_PAGE) == 0 ? start : Math.max(0, start);
        }
        end = Math.max(end, position);
        stream.put(page.duplicate());
        last = page;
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
}
