package org.copra2d.debug;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.copra2d.debug.Trace.Level;
import org.copra2d.debug.Trace.Slice;
import org.copra2d.internal.jvm.WholeFile;

/** Writes slices as the complete events of Chrome's Trace Event Format, whose times are microseconds. */
final class TraceFile {
    private TraceFile() {}

    static void save(List<Slice> slices, Path file) throws IOException {
        try {
            WholeFile.write(
                    file,
                    bytes -> write(slices, new JsonWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8))));
        } catch (IOException failure) {
            throw new IOException("cannot save the trace " + file + ": " + failure.getMessage(), failure);
        }
    }

    private static void write(List<Slice> slices, JsonWriter json) throws IOException {
        json.beginObject().name("displayTimeUnit").value("ms");
        json.name("traceEvents").beginArray();
        label(json, "process_name", "Copra");
        label(json, "thread_name", "Director");
        for (Slice slice : slices) {
            begin(json, "X", slice.name());
            json.name("cat").value(slice.level().name().toLowerCase(Locale.ROOT));
            json.name("ts").value(micros(slice.start() - slices.get(0).start()));
            json.name("dur").value(micros(slice.nanos()));
            json.name("args").beginObject().name("frame").value(slice.frame());
            if (slice.level() == Level.CALLBACK) {
                json.name("owner").value(slice.owner());
            }
            json.endObject().endObject();
        }
        json.endArray().endObject().flush();
    }

    private static void label(JsonWriter json, String kind, String name) throws IOException {
        begin(json, "M", kind);
        json.name("args").beginObject().name("name").value(name).endObject().endObject();
    }

    private static void begin(JsonWriter json, String phase, String name) throws IOException {
        json.beginObject().name("ph").value(phase).name("name").value(name);
        json.name("pid").value(1).name("tid").value(1);
    }

    /** Keeps every nanosecond, since rounding could make a slice overlap its neighbour. */
    private static BigDecimal micros(long nanos) {
        return BigDecimal.valueOf(nanos, 3);
    }
}
