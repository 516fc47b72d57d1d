package org.copra2d.format.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.internal.file.Fields;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/** The property list formats 0 to 3. Their keys differ, so a frame is read by its keys and needs no metadata. */
final class PlistSheet {
    private static final int LAST_FORMAT = 3;

    private PlistSheet() {}

    static SheetFile read(@Nullable Object list) throws IOException {
        if (list == null || list.equals(Map.of())) {
            throw new IOException("an empty property list, not a sprite sheet");
        }
        if (!(list instanceof Map<?, ?> map) || !map.containsKey("frames")) {
            throw new IOException(describe(list) + ", not a sprite sheet");
        }
        Fields root = new Fields("the sheet", map);
        Fields metadata = root.child("metadata");
        float format = metadata.number("format", 0);
        if (format < 0 || format > LAST_FORMAT || format != (int) format) {
            throw new IOException("format " + SheetFile.print(format) + " is not supported, only 0 to " + LAST_FORMAT);
        }
        List<SheetFile.Frame> frames = new ArrayList<>();
        for (Map.Entry<?, ?> entry : root.child("frames").values().entrySet()) {
            String name = Fields.nameOf(entry);
            frames.add(frame(name, Fields.of("frame '" + name + "'", entry.getValue()), (int) format));
        }
        return new SheetFile(
                "plist format " + (int) format,
                metadata.text(metadata.has("textureFileName") ? "textureFileName" : "realTextureFileName")
                        .strip(),
                statedSize(root, metadata),
                metadata.flag("premultiplyAlpha"),
                SheetFile.densityIn(metadata),
                List.copyOf(frames),
                SheetTimeline.NONE);
    }

    private static String describe(Object list) {
        if (list instanceof Map<?, ?> map) {
            if (map.containsKey("maxParticles") || map.containsKey("particleLifespan")) {
                return "a particle system";
            }
            if (map.containsKey("animations")) {
                return "a list of animations";
            }
        }
        return "a property list with no 'frames'";
    }

    /** Nothing depends on it, so a size that cannot be read is no reason to refuse a sheet. */
    private static @Nullable Size statedSize(Fields root, Fields metadata) {
        try {
            if (metadata.has("size")) {
                return size(metadata, "size");
            }
            Fields texture = root.child("texture");
            return texture.size(texture.number("width"), texture.number("height"));
        } catch (IOException notStated) {
            return null;
        }
    }

    private static SheetFile.Frame frame(String name, Fields frame, int format) throws IOException {
        if (frame.has("textureRect") || (format == LAST_FORMAT && !frame.has("frame"))) {
            return braced(name, frame, "textureRect", "textureRotated", "spriteOffset", "spriteSourceSize");
        }
        if (frame.has("frame") || (format > 0 && !frame.has("x"))) {
            return braced(name, frame, "frame", "rotated", "offset", "sourceSize");
        }
        Size size = frame.size(frame.number("width"), frame.number("height"));
        // Some packers write a negative original size.
        Size original =
                new Size(Math.abs(frame.number("originalWidth", 0)), Math.abs(frame.number("originalHeight", 0)));
        return new SheetFile.Frame(
                name,
                new Rect(frame.number("x"), frame.number("y"), size.width(), size.height()),
                false,
                new Vec2(frame.number("offsetX", 0), frame.number("offsetY", 0)),
                orTrimmed(original, size),
                null,
                frame.names("aliases"),
                0,
                List.of());
    }

    private static SheetFile.Frame braced(
            String name, Fields frame, String rectKey, String rotatedKey, String offsetKey, String sourceKey)
            throws IOException {
        float[] rect = frame.numbers(rectKey, 4);
        // Packers disagree on whether a rotated textureRect is upright, and spriteSize always is.
        Size size = frame.has("spriteSize") ? size(frame, "spriteSize") : frame.size(rect[2], rect[3]);
        Size source = frame.has(sourceKey) ? orTrimmed(size(frame, sourceKey), size) : size;
        return new SheetFile.Frame(
                name,
                new Rect(rect[0], rect[1], size.width(), size.height()),
                frame.flag(rotatedKey),
                frame.has(offsetKey) ? point(frame, offsetKey) : Vec2.ZERO,
                source,
                frame.has("anchor") ? point(frame, "anchor") : null,
                frame.names("aliases"),
                frame.groups("vertices", 2).length / 2,
                SheetFile.trianglesIn(frame, source));
    }

    /** An original size of 0 means that the packer did not note it. */
    private static Size orTrimmed(Size original, Size trimmed) {
        return original.width() == 0 || original.height() == 0 ? trimmed : original;
    }

    private static Vec2 point(Fields fields, String key) throws IOException {
        float[] numbers = fields.numbers(key, 2);
        return new Vec2(numbers[0], numbers[1]);
    }

    private static Size size(Fields fields, String key) throws IOException {
        float[] numbers = fields.numbers(key, 2);
        return fields.size(numbers[0], numbers[1]);
    }
}
