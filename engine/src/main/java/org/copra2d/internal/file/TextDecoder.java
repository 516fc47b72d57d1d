package org.copra2d.internal.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.input.XmlStreamReaderException;

/**
 * Reads text as UTF-8, or else as its byte order mark or XML declaration says. It guesses nothing. The declaration comes
 * last, since editors convert a file and leave it as it was.
 */
public final class TextDecoder {
    private static final Pattern UNMARKED_UTF_16 = Pattern.compile("\0?([^\0]\0){4}");

    private TextDecoder() {}

    /** Returns the text with every line ended by {@code \n}, and with U+FFFD for each byte that is no text. */
    public static String decode(byte[] bytes) throws IOException {
        String text = new String(bytes, UTF_8);
        if (!isUtf8(bytes) || UNMARKED_UTF_16.matcher(text).lookingAt()) {
            text = asMarked(bytes);
        }
        if (UNMARKED_UTF_16.matcher(text).lookingAt()) {
            throw new IOException("it is not UTF-8, and has no byte order mark; save it as UTF-8");
        }
        return text.replaceFirst("^\uFEFF+", "").replace("\r\n", "\n").replace('\r', '\n');
    }

    private static String asMarked(byte[] bytes) throws IOException {
        try (Reader in =
                XmlStreamReader.builder().setByteArray(bytes).setLenient(false).get()) {
            return IOUtils.toString(in);
        } catch (XmlStreamReaderException disagreement) {
            return new String(bytes, disagreement.getBomEncoding());
        } catch (UnsupportedEncodingException unknown) {
            throw new IOException("its encoding " + unknown.getMessage() + " is unknown; save it as UTF-8", unknown);
        }
    }

    /** Like {@link #decode}, for a file of which every character counts. */
    public static String decodeStrictly(byte[] bytes) throws IOException {
        return isUtf8(bytes) ? decode(bytes) : checked("its text", decode(bytes));
    }

    /** Tells whether bytes are all UTF-8, so that a U+FFFD in their text was written as one. */
    public static boolean isUtf8(byte[] bytes) {
        return Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8));
    }

    /** Returns a part of a decoded file that is to be used, unless some of it was lost. */
    public static String checked(String what, String text) throws IOException {
        int lost = text.indexOf('\uFFFD');
        if (lost >= 0) {
            String near = text.substring(Math.max(0, lost - 30), Math.min(text.length(), lost + 30));
            throw new IOException(what + " is not UTF-8 at '" + near.replace('\n', ' ') + "'; save the file as UTF-8");
        }
        return text;
    }
}
