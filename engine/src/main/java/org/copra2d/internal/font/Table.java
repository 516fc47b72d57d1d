package org.copra2d.internal.font;

import java.nio.charset.StandardCharsets;

/**
 * A window on a font file's big-endian bytes. Reading outside it gives 0, which in every table that the engine uses
 * means "nothing here", so a lookup in a damaged font never throws.
 */
final class Table {
    static final Table EMPTY = new Table(new byte[0]);

    private final byte[] file;
    private final int start;
    private final int length;

    Table(byte[] file) {
        this(file, 0, file.length);
    }

    private Table(byte[] file, int start, int length) {
        this.file = file;
        this.start = start;
        this.length = length;
    }

    int length() {
        return length;
    }

    /** Returns as much of that part as lies inside this. */
    Table part(long offset, long size) {
        return offset >= length ? EMPTY : new Table(file, start + (int) offset, (int) Math.min(size, length - offset));
    }

    Table from(long offset) {
        return part(offset, length);
    }

    int u16(long offset) {
        if (offset + 2 > length) {
            return 0;
        }
        int at = start + (int) offset;
        return ((file[at] & 255) << 8) | (file[at + 1] & 255);
    }

    int s16(long offset) {
        return (short) u16(offset);
    }

    long u32(long offset) {
        return ((long) u16(offset) << 16) | u16(offset + 2);
    }

    String tag(int offset) {
        return offset + 4 > length ? "" : new String(file, start + offset, 4, StandardCharsets.ISO_8859_1);
    }

    /**
     * Searches {@code count} records of {@code stride} bytes that are sorted by the number at their start.
     *
     * @return the first whose number is not below {@code key}, or {@code count}
     */
    int search(int count, int stride, long key) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            long at = (long) middle * stride;
            if ((stride == 2 ? u16(at) : u32(at)) < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
