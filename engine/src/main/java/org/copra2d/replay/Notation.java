package org.copra2d.replay;

import static java.lang.Float.intBitsToFloat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How the 64 bits of a property are shown to people. */
enum Notation {
    WHOLE,
    FLOAT,
    DOUBLE,
    FLAG,
    TEXT,

    /** Two floats. */
    POINT,

    /** Two floats that are nearly always equal. */
    ANGLES,

    COLOR,

    /** The bits of {@link SceneSum#flags}. */
    SWITCHES,

    /** A hash of who the children are, and their number. */
    FAMILY;

    private static final List<String> SWITCH_NAMES =
            List.of("hidden", "paused", "paused as a tree", "on real time", "flipped in x", "flipped in y");

    /** Shows some bits. Those of a text are read with the help of the text that the property has now. */
    String show(long bits, String textNow) {
        float high = intBitsToFloat((int) (bits >>> 32));
        float low = intBitsToFloat((int) bits);
        return switch (this) {
            case WHOLE -> Long.toString(bits);
            case FLOAT -> Float.toString(low);
            case DOUBLE -> Double.toString(Double.longBitsToDouble(bits));
            case FLAG -> String.valueOf(bits != 0);
            case TEXT -> {
                String text = TextBits.textOf(bits, textNow);
                yield text == null ? "another text" : Words.quote(text);
            }
            case POINT -> "(" + high + ", " + low + ")";
            case ANGLES -> (int) (bits >>> 32) == (int) bits ? FLOAT.show(bits, "") : POINT.show(bits, "");
            case COLOR -> String.format(Locale.ROOT, "#%06X", bits);
            case SWITCHES -> switches(bits ^ 1);
            case FAMILY -> Integer.toString((int) bits);
        };
    }

    private static String switches(long bits) {
        String on = IntStream.range(0, SWITCH_NAMES.size())
                .filter(bit -> (bits >>> bit & 1) != 0)
                .mapToObj(SWITCH_NAMES::get)
                .collect(Collectors.joining(" and "));
        return (bits & 1) == 0 ? "visible" + (on.isEmpty() ? "" : " and " + on) : on;
    }
}
