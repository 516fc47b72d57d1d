package org.copra2d.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.copra2d.math.Vec2;

/** Writes the format's values into a buffer that grows and is used again. {@link Decoder} reads them. */
final class Encoder {
    private final List<String> names = new ArrayList<>();
    private byte[] bytes = new byte[4096];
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

    /** Writes UTF-16 units, which keep half a surrogate pair where UTF-8 would not. */
    Encoder text(String text) {
        if (text.length() > Format.MAX_TEXT_LENGTH) {
            throw new BadDataException(
                    "a text has " + text.length() + " characters, and the limit is " + Format.MAX_TEXT_LENGTH);
        }
        unsigned(text.length());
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
