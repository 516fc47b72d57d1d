package org.copra2d.debug;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.copra2d.debug.Trace.Level;
import org.copra2d.debug.Trace.Slice;
import org.copra2d.internal.jvm.WholeFile;

/** Writes slices as the complete events of Chrome's Trace Event Format, whose times are microseconds. */
final class TraceFile {
    private static final String OPENING = """
            {"displayTimeUnit":"ms","traceEvents":[
            {"ph":"M","pid":1,"tid":1,"name":"process_name","args":{"name":"Copra"}},
            {"ph":"M","pid":1,"tid":1,"name":"thread_name","args":{"name":"Director"}}""";

    private TraceFile() {}

    static void save(List<Slice> slices, Path file) throws IOException {
        try {
            WholeFile.write(file, bytes -> {
                Writer out = new OutputStreamWriter(bytes, StandardCharsets.UTF_8);
                write(slices, out);
                out.flush();
            });
        } catch (IOException failure) {
            throw new IOException("cannot save the trace " + file + ": " + failure.getMessage(), failure);
        }
    }

    private static void write(List<Slice> slices, Writer out) throws IOException {
        out.write(OPENING);
        for (Slice slice : slices) {
            out.write(",\n{\"ph\":\"X\",\"pid\":1,\"tid\":1"
                    + ",\"cat\":" + quote(slice.level().name().toLowerCase(Locale.ROOT))
                    + ",\"name\":" + quote(slice.name())
                    + ",\"ts\":" + micros(slice.start() - slices.get(0).start())
                    + ",\"dur\":" + micros(slice.nanos())
                    + ",\"args\":{\"frame\":" + slice.frame()
                    + (slice.level() == Level.CALLBACK ? ",\"owner\":" + quote(slice.owner()) : "")
                    + "}}");
        }
        out.write("\n]}\n");
    }

    /** Keeps every nanosecond, since rounding could make a slice overlap its neighbour. */
    private static String micros(long nanos) {
        return BigDecimal.valueOf(nanos, 3).toPlainString();
    }

    private static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            if (character == '"' || character == '\\' || character < ' ') {
                json.append("\\u").append(HexFormat.of().toHexDigits((char) character));
            } else {
                // Half of a surrogate pair has no UTF-8.
                json.appendCodePoint(Character.getType(character) == Character.SURROGATE ? 0xFFFD : character);
            }
        });
        return json.append('"').toString();
    }
}
