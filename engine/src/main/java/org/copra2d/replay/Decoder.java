package org.copra2d.replay;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Vec2;

/** Reads what {@link Encoder} writes, and throws {@link BadDataException} for anything else. */
final class Decoder {
    private static final int MAX_NAMES = 1000;

    private final ByteBuffer bytes;
    private final List<String> names = new ArrayList<>();

    Decoder(ByteBuffer bytes) {
        this.bytes = bytes.duplicate();
    }

    /** Returns the next byte without taking it, or -1 at the end. */
    int peek() {
        return bytes.hasRemaining() ? Byte.toUnsignedInt(bytes.get(bytes.position())) : -1;
    }

    int u8() {
        return Byte.toUnsignedInt(need(1).get());
    }

    int i32() {
        return need(4).getInt();
    }

    long i64() {
        return need(8).getLong();
    }

    float f32() {
        return need(4).getFloat();
    }

    double f64() {
        return need(8).getDouble();
    }

    Vec2 point() {
        return new Vec2(f32(), f32());
    }

    boolean flag() {
        return upTo(1, "a flag") == 1;
    }

    long signed() {
        long folded = unsigned();
        return (folded >>> 1) ^ -(folded & 1);
    }

    int signedInt() {
        long value = signed();
        if (value != (int) value) {
            throw new BadDataException("the number " + value + " is out of range");
        }
        return (int) value;
    }

    int upTo(int max, String what) {
        long value = unsigned();
        if (value < 0 || value > max) {
            throw new BadDataException(what + " is " + Long.toUnsignedString(value) + ", and the limit is " + max);
        }
        return (int) value;
    }

    byte[] bytes() {
        byte[] array = new byte[length(Format.MAX_VALUE_LENGTH, "the length of a value")];
        bytes.get(array);
        return array;
    }

    String text() {
        return text(Format.MAX_TEXT_LENGTH);
    }

    String longText() {
        return text(Format.MAX_VALUE_LENGTH);
    }

    private String text(int max) {
        char[] units = new char[length(max, "the length of a text")];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) upTo(Character.MAX_VALUE, "a character");
        }
        return new String(units);
    }

    <E extends Enum<E>> E name(Class<E> type) {
        int number = upTo(Math.min(names.size(), MAX_NAMES), "the number of a name");
        if (number == names.size()) {
            names.add(text());
        }
        try {
            return Enum.valueOf(type, names.get(number));
        } catch (IllegalArgumentException unknown) {
            throw new BadDataException("it names a " + type.getSimpleName() + " that this release does not have");
        }
    }

    long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = u8();
            value |= (next & 0x7FL) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new BadDataException("a number has more than 64 bits");
    }

    /** Reads the number of things that follow, each of a byte or more, so that a wrong one allocates nothing. */
    private int length(int max, String what) {
        int length = upTo(max, what);
        need(length);
        return length;
    }

    private ByteBuffer need(int count) {
        if (bytes.remaining() < count) {
            throw new BadDataException("an entry is incomplete");
        }
        return bytes;
    }
}
