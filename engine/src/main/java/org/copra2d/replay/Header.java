package org.copra2d.replay;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.copra2d.math.Size;
import org.copra2d.platform.ScreenLayout;
import org.jspecify.annotations.Nullable;

/**
 * What a recording holds before its first frame.
 *
 * @param notes the game's own
 * @param layout null in a recording that was made without it
 */
record Header(
        long seed,
        Size size,
        Map<String, String> notes,
        @Nullable ScreenLayout layout) {
    /** Beyond any screen, and small enough that a Director of this size can be made. */
    private static final float MAX_SIDE = 1e9f;

    Header {
        if (!(isSide(size.width()) && isSide(size.height()))) {
            throw new BadDataException("the visible size is " + size.width() + " by " + size.height());
        }
        if (notes.size() > Format.MAX_NOTES) {
            throw new BadDataException("there are " + notes.size() + " notes, and the limit is " + Format.MAX_NOTES);
        }
        if (notes.containsKey(LayoutNote.KEY)) {
            throw new BadDataException("the note " + LayoutNote.KEY + " is the recorder's own");
        }
        notes = Collections.unmodifiableMap(new TreeMap<>(notes));
    }

    static Header read(Decoder in) {
        long seed = in.i64();
        Size size = new Size(in.f32(), in.f32());
        Map<String, String> notes = new TreeMap<>();
        for (int left = in.upTo(Format.MAX_NOTES, "the number of notes"); left > 0; left--) {
            notes.put(in.text(), in.longText());
        }
        String layout = notes.remove(LayoutNote.KEY);
        return new Header(seed, size, notes, layout == null ? null : LayoutNote.read(layout));
    }

    void write(Encoder out) {
        Map<String, String> all = new TreeMap<>(notes);
        if (layout != null && all.size() < Format.MAX_NOTES) {
            all.put(LayoutNote.KEY, LayoutNote.write(layout));
        }
        out.i64(seed).f32(size.width()).f32(size.height()).unsigned(all.size());
        all.forEach((key, value) -> out.text(key).longText(value));
    }

    private static boolean isSide(float points) {
        return points > 0 && points <= MAX_SIDE;
    }
}
