package org.copra2d.internal.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads text as editors and tools save it. It never fails, since one odd byte in a name should not lose a file. */
public final class TextDecoder {
    private static final int SAMPLE = 512;

    private static final Pattern DECLARATION =
            Pattern.compile("\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

    private TextDecoder() {}

    /**
     * Decodes UTF-8 or UTF-16, with or without a byte order mark, and ends every line with {@code \n}. A byte that is
     * not part of valid UTF-8 is read as Latin-1, so it never swallows the quote or bracket after it. Only such a text is read in
     * the encoding that its XML declaration names, since editors convert files and leave the declaration.
     */
    public static String decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String text = charset.equals(UTF_8) ? lenientUtf8(bytes) : new String(bytes, charset);
        int start = 0;
        // A file that was converted carelessly has two marks.
        while (start < text.length() && text.charAt(start) == '\uFEFF') {
            start++;
        }
        return text.substring(start).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Without a mark, UTF-16 shows in the zero halves of its ASCII characters. */
    private static Charset charsetOf(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, SAMPLE), ISO_8859_1);
        if (start.startsWith("\u00FF\u00FE")) {
            return UTF_16LE;
        }
        if (start.startsWith("\u00FE\u00FF")) {
            return UTF_16BE;
        }
        int pairs = start.length() / 2;
        int little = 0;
        int big = 0;
        for (int i = 0; i < 2 * pairs; i += 2) {
            little += bytes[i] != 0 && bytes[i + 1] == 0 ? 1 : 0;
            big += bytes[i] == 0 && bytes[i + 1] != 0 ? 1 : 0;
        }
        if (4 * Math.max(little, big) <= pairs) {
            return UTF_8;
        }
        return little > big ? UTF_16LE : UTF_16BE;
    }

    private static @Nullable Charset declaredIn(byte[] bytes) {
        Matcher declaration = DECLARATION.matcher(new String(bytes, 0, Math.min(bytes.length, SAMPLE), ISO_8859_1));
        boolean usable = declaration.lookingAt()
                && !declaration.group(1).toLowerCase(Locale.ROOT).startsWith("utf")
                && Charset.isSupported(declaration.group(1));
        return usable ? Charset.forName(declaration.group(1)) : null;
    }

    private static String lenientUtf8(byte[] bytes) {
        Charset declared = declaredIn(bytes);
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        while (decoder.decode(in, out, true).isError()) {
            if (declared != null) {
                return new String(bytes, declared);
            }
            out.put((char) Byte.toUnsignedInt(in.get()));
        }
        return out.flip().toString();
    }
}
