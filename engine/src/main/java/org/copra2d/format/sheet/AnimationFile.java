package org.copra2d.format.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.internal.file.Fields;
import org.jspecify.annotations.Nullable;

/**
 * What a property list of animations says, in either of cocos2d's two formats and in the file's order.
 *
 * @param sheets the sheets that have its frames, from the file's folder
 */
public record AnimationFile(List<String> sheets, List<Entry> animations) {
    /**
     * One animation.
     *
     * @param delay the seconds in a delay unit
     * @param loops how often it plays
     * @param restores whether a sprite gets its own frame back afterwards
     */
    public record Entry(String name, List<Frame> frames, float delay, int loops, boolean restores) {}

    /**
     * One frame of an animation.
     *
     * @param name its name in a sheet
     * @param notes what the file gives as its {@code notification}
     */
    public record Frame(String name, float delayUnits, Map<?, ?> notes) {}

    /**
     * Reads the value of a property list.
     *
     * @throws IOException with what is wrong in it
     */
    public static AnimationFile of(@Nullable Object plist) throws IOException {
        Fields root = Fields.of("the property list", plist);
        if (!root.has("animations")) {
            throw new IOException("the property list has no 'animations'");
        }
        Fields properties = root.child("properties");
        float format = properties.number("format", 1);
        if (format != 1 && format != 2) {
            throw new IOException("its format must be 1 or 2, but is " + SheetFile.print(format));
        }
        List<Entry> animations = new ArrayList<>();
        for (Map.Entry<?, ?> each : root.child("animations").values().entrySet()) {
            String name = Fields.nameOf(each);
            Fields fields = Fields.of("animation '" + name + "'", each.getValue());
            animations.add(format == 1 ? firstFormat(name, fields) : secondFormat(name, fields));
        }
        return new AnimationFile(properties.names("spritesheets"), List.copyOf(animations));
    }

    private static Entry firstFormat(String name, Fields fields) throws IOException {
        List<Frame> frames = fields.names("frames").stream()
                .map(frame -> new Frame(frame, 1, Map.of()))
                .toList();
        return new Entry(name, frames, length(fields, "delay"), 1, false);
    }

    private static Entry secondFormat(String name, Fields fields) throws IOException {
        List<Frame> frames = new ArrayList<>();
        for (Object item : fields.list("frames")) {
            Fields frame = Fields.of("a frame of " + fields.place(), item);
            Map<?, ?> notes = frame.values().get("notification") instanceof Map<?, ?> map ? map : Map.of();
            frames.add(new Frame(frame.text("spriteframe"), length(frame, "delayUnits"), notes));
        }
        int loops = (int) fields.number("loops", 1);
        return new Entry(
                name, List.copyOf(frames), length(fields, "delayPerUnit"), loops, fields.flag("restoreOriginalFrame"));
    }

    private static float length(Fields fields, String key) throws IOException {
        float length = fields.number(key, 0);
        if (length < 0) {
            throw new IOException("'" + key + "' of " + fields.place() + " is negative: " + SheetFile.print(length));
        }
        return length;
    }
}
