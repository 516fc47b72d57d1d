package org.copra2d.cocos.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON into values for Lua. A string keeps its bytes, whatever their encoding, and its escapes become UTF-8. */
final class JsonDecoder {
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_DEPTH = 100;
    private static final int MAX_VALUES = 2_000_000;

    /** A byte beyond ASCII passes through Gson as this plus the byte: half a surrogate pair, which is no character. */
    private static final int RAW_BYTE = 0xDC00;

    private static final Pattern POSITION = Pattern.compile(" at line \\d+ column \\d+");
    private static final Pattern STARTS_WITH_WORD = Pattern.compile("\\s*+[^\\s\"'/]");

    private final JsonReader reader;
    private final @Nullable Object nothing;
    private int values;

    private JsonDecoder(JsonReader reader, @Nullable Object nothing) {
        this.reader = reader;
        this.nothing = nothing;
    }

    /**
     * Returns the value of a text, with {@code nothing} for each null.
     *
     * @param lenient whether to allow comments, single quotes and whatever follows the value
     * @throws IllegalArgumentException with the line and the column of what is not JSON, or passes a limit
     */
    static @Nullable Object decode(byte[] text, boolean lenient, @Nullable Object nothing) {
        if (text.length > MAX_BYTES) {
            throw new IllegalArgumentException("JSON may take at most 16 MB, but this has " + text.length + " bytes");
        }
        char[] chars = new char[text.length];
        for (int i = 0; i < text.length; i++) {
            chars[i] = (char) (text[i] >= 0 ? text[i] : RAW_BYTE + (text[i] & 0xFF));
        }
        JsonReader reader = new JsonReader(new CharArrayReader(chars));
        reader.setStrictness(lenient ? Strictness.LENIENT : Strictness.LEGACY_STRICT);
        reader.setNestingLimit(MAX_DEPTH);
        try {
            // A lenient reader would take any text at all for a string without quotes.
            if (reader.peek() == JsonToken.STRING
                    && STARTS_WITH_WORD.matcher(new String(chars)).lookingAt()) {
                throw new IOException("malformed JSON");
            }
            Object value = new JsonDecoder(reader, nothing).value();
            if (!lenient && reader.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("malformed JSON");
            }
            return value;
        } catch (IOException | NumberFormatException malformed) {
            throw new IllegalArgumentException(explain(String.valueOf(malformed.getMessage()), reader));
        }
    }

    private @Nullable Object value() throws IOException {
        if (++values > MAX_VALUES) {
            throw new IOException("more than 2,000,000 values");
        }
        return switch (reader.peek()) {
            case BEGIN_ARRAY -> array();
            case BEGIN_OBJECT -> object();
            case NUMBER -> number(reader.nextDouble());
            case BOOLEAN -> reader.nextBoolean();
            case NULL -> {
                reader.nextNull();
                yield nothing;
            }
            default -> bytes(reader.nextString());
        };
    }

    private List<@Nullable Object> array() throws IOException {
        List<@Nullable Object> elements = new ArrayList<>();
        reader.beginArray();
        while (reader.hasNext()) {
            elements.add(value());
        }
        reader.endArray();
        return elements;
    }

    /** The keys are arrays of bytes, so of two with the same bytes both are kept, and Lua takes the later. */
    private Map<Object, @Nullable Object> object() throws IOException {
        Map<Object, @Nullable Object> fields = new LinkedHashMap<>();
        reader.beginObject();
        while (reader.hasNext()) {
            fields.put(bytes(reader.nextName()), value());
        }
        reader.endObject();
        return fields;
    }

    private static Object number(double value) {
        return value == (int) value ? (Object) (int) value : (Object) value;
    }

    private static byte[] bytes(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
        text.codePoints().forEach(point -> {
            if (point < 0x80 || (point >= RAW_BYTE + 0x80 && point <= RAW_BYTE + 0xFF)) {
                bytes.write(point);
            } else {
                bytes.writeBytes(Character.toString(point).getBytes(UTF_8));
            }
        });
        return bytes.toByteArray();
    }

    /** Keeps the cause and the position, and leaves out Gson's advice to Java programmers. */
    private static String explain(String message, JsonReader reader) {
        String cause = POSITION.split(message, 2)[0];
        Matcher position = POSITION.matcher(reader.toString());
        return "not JSON" + (position.find() ? position.group() : "")
                + (cause.endsWith("malformed JSON") ? "" : ": " + cause);
    }
}
