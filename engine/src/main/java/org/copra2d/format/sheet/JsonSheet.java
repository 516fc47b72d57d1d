package org.copra2d.format.sheet;

import com.google.gson.Gson;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.internal.file.Fields;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/** TexturePacker's and Aseprite's JSON, with its frames in a hash or in an array. Its y points down, in anchors too. */
final class JsonSheet {
    private JsonSheet() {}

    static SheetFile read(String text) throws IOException {
        Object json = parse(text);
        if (!(json instanceof Map<?, ?> map) || map.get("frames") == null) {
            throw new IOException(
                    json instanceof Map<?, ?> other && other.containsKey("textures")
                            ? "an atlas of several textures, which is not supported; export it as JSON (Hash)"
                            : "JSON with no 'frames', not a sprite sheet");
        }
        Fields root = new Fields("the sheet", map);
        List<SheetTimeline.Entry> entries = new ArrayList<>();
        boolean array = map.get("frames") instanceof List;
        if (array) {
            int number = 1;
            for (Object item : root.list("frames")) {
                Fields frame = Fields.of("frame " + number++, item);
                if (!frame.has("filename")) {
                    throw new IOException(frame.place() + " has no 'filename'");
                }
                entries.add(entry(frame.text("filename"), item));
            }
        } else {
            for (Map.Entry<?, ?> entry : root.child("frames").values().entrySet()) {
                entries.add(entry(Fields.nameOf(entry), entry.getValue()));
            }
        }
        Map<String, SheetFile.Frame> frames = new LinkedHashMap<>();
        entries.forEach(entry -> frames.put(entry.frame().name(), entry.frame()));
        Fields meta = root.child("meta");
        return new SheetFile(
                array ? "JSON array" : "JSON hash",
                meta.text("image").strip(),
                meta.has("size") ? size(meta.child("size")) : null,
                meta.flag("premultiplyAlpha"),
                SheetFile.densityIn(meta),
                List.copyOf(frames.values()),
                new SheetTimeline(List.copyOf(entries), SheetTimeline.tagsIn(meta)));
    }

    private static @Nullable Object parse(String text) throws IOException {
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setNestingLimit(SheetFile.MAX_DEPTH);
        try {
            Object json = new Gson().getAdapter(Object.class).read(reader);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("the JSON is damaged: more follows its end");
            }
            return json;
        } catch (EOFException | MalformedJsonException damaged) {
            if (String.valueOf(damaged.getMessage()).startsWith("Nesting limit")) {
                throw new IOException("it is nested too deeply: the limit is " + SheetFile.MAX_DEPTH, damaged);
            }
            // The library's message tells a programmer how to call it; its reader prints as the place alone.
            String place = reader.toString().replaceFirst("(?s)^.*?(line \\d+) (column \\d+).*", "$1, $2");
            throw new IOException(
                    damaged instanceof EOFException || isCutOff(text)
                            ? "the file is truncated: the JSON breaks off in " + place
                            : "the JSON is damaged in " + place,
                    damaged);
        }
    }

    private static boolean isCutOff(String text) {
        return text.stripLeading().startsWith("{") && !text.endsWith("}") && !text.endsWith("]");
    }

    private static SheetTimeline.Entry entry(String name, @Nullable Object value) throws IOException {
        Fields frame = Fields.of("frame '" + name + "'", value);
        Fields rect = frame.child("frame");
        Fields trimmed = frame.child("spriteSourceSize");
        Size padded = size(rect);
        float padding = padding(padded, trimmed);
        Size size = new Size(padded.width() - 2 * padding, padded.height() - 2 * padding);
        Size source = frame.has("sourceSize") ? size(frame.child("sourceSize")) : size;
        Vec2 offset = Vec2.ZERO;
        if (frame.has("spriteSourceSize")) {
            offset = new Vec2(
                    trimmed.number("x") - (source.width() - size.width()) / 2,
                    (source.height() - size.height()) / 2 - trimmed.number("y"));
        }
        Fields anchor = frame.child(frame.has("pivot") ? "pivot" : "anchor");
        return SheetTimeline.Entry.of(
                new SheetFile.Frame(
                        name,
                        new Rect(rect.number("x") + padding, rect.number("y") + padding, size.width(), size.height()),
                        frame.flag("rotated"),
                        offset,
                        source,
                        anchor.values().isEmpty() ? null : new Vec2(anchor.number("x"), 1 - anchor.number("y")),
                        List.of(),
                        frame.groups("vertices", 2).length / 2,
                        SheetFile.trianglesIn(frame, source)),
                frame);
    }

    /** Aseprite counts its inner padding, which is the same all round, into the frame but not into the trimmed size. */
    private static float padding(Size frame, Fields trimmed) throws IOException {
        float across = frame.width() - Math.max(0, trimmed.number("w", frame.width()));
        float down = frame.height() - Math.max(0, trimmed.number("h", frame.height()));
        return across == down && across > 0 && across % 2 == 0 ? across / 2 : 0;
    }

    private static Size size(Fields fields) throws IOException {
        return fields.size(fields.number("w"), fields.number("h"));
    }
}
