package org.copra2d.replay;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.outside.Tape.Failure;
import org.jspecify.annotations.Nullable;

/**
 * How each type of outside value is written: its code, and then its contents. The codes are format 2's. A long is
 * written as its difference from a base, which is the last long under the same name.
 */
final class ValueCodec {
    private ValueCodec() {}

    static @Nullable Object read(Decoder in, long base) {
        int type = in.u8();
        return switch (type) {
            case 0 -> null;
            case 1 -> Boolean.valueOf(in.flag());
            case 2 -> Integer.valueOf(in.signedInt());
            case 3 -> Long.valueOf(base + in.signed());
            case 4 -> Float.valueOf(in.f32());
            case 5 -> Double.valueOf(in.f64());
            case 6 -> in.longText();
            case 7 -> in.bytes();
            case 8 -> readTexts(in);
            case 9 -> new Failure(in.text());
            default -> throw new BadDataException("there is no type of value with the code " + type);
        };
    }

    static void write(@Nullable Object value, long base, Encoder out) {
        if (value == null) {
            out.u8(0);
        } else if (value instanceof Boolean flag) {
            out.u8(1).flag(flag);
        } else if (value instanceof Integer number) {
            out.u8(2).signed(number);
        } else if (value instanceof Long number) {
            out.u8(3).signed(number - base);
        } else if (value instanceof Float number) {
            out.u8(4).f32(number);
        } else if (value instanceof Double number) {
            out.u8(5).f64(number);
        } else if (value instanceof String text) {
            out.u8(6).longText(text);
        } else if (value instanceof byte[] bytes) {
            out.u8(7).count(bytes.length, Format.MAX_VALUE_LENGTH, "a value", "bytes");
            out.bytes(bytes, bytes.length);
        } else if (value instanceof List<?> texts) {
            out.u8(8).count(texts.size(), Format.MAX_VALUES, "a list", "names");
            texts.forEach(text -> out.text(String.valueOf(text)));
        } else {
            out.u8(9).text(((Failure) value).message());
        }
    }

    private static List<String> readTexts(Decoder in) {
        List<String> texts = new ArrayList<>();
        for (int left = in.upTo(Format.MAX_VALUES, "the length of a list"); left > 0; left--) {
            texts.add(in.text());
        }
        return List.copyOf(texts);
    }
}
