package org.copra2d.prefs;

import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.function.Function;

/** The kinds of value, and how each is spelled in a file. */
enum ValueType {
    BOOLEAN(Boolean.class),
    INT(Integer.class),
    LONG(Long.class),
    FLOAT(Float.class),
    DOUBLE(Double.class),
    STRING(String.class),
    BYTES(byte[].class);

    final String word = name().toLowerCase(Locale.ROOT);
    private final Class<?> holder;

    ValueType(Class<?> holder) {
        this.holder = holder;
    }

    static ValueType of(Object value) {
        return Arrays.stream(values())
                .filter(type -> type.holder.isInstance(value))
                .findAny()
                .orElseThrow();
    }

    static ValueType named(String word) {
        return Arrays.stream(values())
                .filter(type -> type.word.equalsIgnoreCase(word))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("it does not start with a type"));
    }

    String format(Object value) {
        return switch (this) {
            case STRING -> Quoting.quote((String) value);
            case BYTES -> Quoting.quote(Base64.getEncoder().encodeToString((byte[]) value));
            default -> value.toString();
        };
    }

    /** Throws an {@link IllegalArgumentException} if {@code text} is not a value of this type. */
    Object parse(String text) {
        return switch (this) {
            case BOOLEAN -> truth(text);
            case INT -> number(text, Integer::valueOf);
            case LONG -> number(text, Long::valueOf);
            case FLOAT -> number(text, Float::valueOf);
            case DOUBLE -> number(text, Double::valueOf);
            case STRING -> Quoting.unquote(text);
            case BYTES -> Base64.getDecoder().decode(Quoting.unquote(text));
        };
    }

    private static Boolean truth(String text) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException("its value is neither true nor false");
        }
        return Boolean.valueOf(text);
    }

    private Number number(String text, Function<String, Number> parser) {
        try {
            return parser.apply(text);
        } catch (NumberFormatException notOne) {
            throw new IllegalArgumentException("its value is not a valid " + word, notOne);
        }
    }
}
