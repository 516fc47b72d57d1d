package org.copra2d.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.copra2d.math.Vec2;

/** Writes the format's values into a buffer that grows and is used again. {@link Decoder} reads them. */
final class Encoder {
    private static final int FIRST_BYTES = 4096;

    /** A buffer that a large file has stretched beyond this is given up. */
    private static final int MAX_KEPT_BYTES = 4 << 20;

    private final List<String> names = new ArrayList<>();
    private byte[] bytes = new byte[FIRST_BYTES];
    private int size;

    byte[] array() {
        return bytes;
    }

    int size() {
        return size;
    }

    /** Empties the buffer. The names that have been spelled out stay known. */
    void clear() {
        size = 0;
        if (bytes.length > MAX_KEPT_BYTES) {
            bytes = new byte[FIRST_BYTES];
        }
    }

    Encoder u8(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
        return this;
    }

    Encoder i32(int value) {
        return u8(value >>> 24).u8(value >>> 16).u8(value >>> 8).u8(value);
    }

    Encoder i64(long value) {
        return i32((int) (value >>> 32)).i32((int) value);
    }

    Encoder f32(float value) {
        return i32(Float.floatToRawIntBits(value));
    }

    Encoder f64(double value) {
        return i64(Double.doubleToRawLongBits(value));
    }

    Encoder point(Vec2 point) {
        return f32(point.x()).f32(point.y());
    }

    Encoder flag(boolean value) {
        return u8(value ? 1 : 0);
    }

    Encoder unsigned(long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            u8((int) rest | 0x80);
        }
        return u8((int) rest);
    }

    Encoder signed(long value) {
        return unsigned((value << 1) ^ (value >> 63));
    }

    /** Writes how many {@code units} there are in {@code what}, or refuses more than {@code max}. */
    Encoder count(int count, int max, String what, String units) {
        if (count > max) {
            throw new BadDataException(what + " has " + count + " " + units + ", and the limit is " + max);
        }
        return unsigned(count);
    }

    Encoder text(String text) {
        return text(text, Format.MAX_TEXT_LENGTH);
    }

    /** Writes the text of a note or of an outside value. */
    Encoder longText(String text) {
        return text(text, Format.MAX_VALUE_LENGTH);
    }

    /** Writes UTF-16 units, which keep half a surrogate pair where UTF-8 would not. */
    private Encoder text(String text, int max) {
        count(text.length(), max, "a text", "characters");
        for (int i = 0; i < text.length(); i++) {
            unsigned(text.charAt(i));
        }
        return this;
    }

    /** Writes a constant by its name the first time and by a number later, so that an enum is free to grow. */
    Encoder name(Enum<?> constant) {
        int known = names.indexOf(constant.name());
        if (known >= 0) {
            return unsigned(known);
        }
        unsigned(names.size());
        names.add(constant.name());
        return text(constant.name());
    }

    Encoder bytes(byte[] source, int count) {
        reserve(count);
        System.arraycopy(source, 0, bytes, size, count);
        size += count;
        return this;
    }

    private void reserve(int count) {
        if (size + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + count, 2 * bytes.length));
        }
    }
}
