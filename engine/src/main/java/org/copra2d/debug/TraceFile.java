package org.copra2d.debug;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.copra2d.debug.Trace.Level;
import org.copra2d.debug.Trace.Slice;

/** Writes slices as the complete events of Chrome's Trace Event Format, whose times are microseconds. */
final class TraceFile {
    private static final String OPENING = """
            {"displayTimeUnit":"ms","traceEvents":[
            {"ph":"M","pid":1,"tid":1,"name":"process_name","args":{"name":"Copra"}},
            {"ph":"M","pid":1,"tid":1,"name":"thread_name","args":{"name":"Director"}}""";

    private TraceFile() {}

    static void save(List<Slice> slices, Path file) throws IOException {
        try {
            replace(slices, file);
        } catch (IOException failure) {
            String reason = failure instanceof AccessDeniedException ? "permission is denied" : failure.getMessage();
            throw new IOException("cannot save the trace " + file + ": " + reason, failure);
        }
    }

    private static void replace(List<Slice> slices, Path file) throws IOException {
        // A link is followed, so that it is not the link that gets replaced.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException("it is not a plain file");
        }
        Path folder = target.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new IOException("there is no folder " + folder);
        }
        Path part = folder.resolve("." + UUID.randomUUID() + ".part");
        try {
            try (FileChannel channel = FileChannel.open(part, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                    Writer out = Channels.newWriter(channel, StandardCharsets.UTF_8)) {
                write(slices, out);
                out.flush();
                channel.force(false);
            }
            Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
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
