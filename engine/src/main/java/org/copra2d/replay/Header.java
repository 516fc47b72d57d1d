package org.copra2d.replay;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.copra2d.math.Size;

/** What a recording holds before its first frame. */
record Header(long seed, Size size, Map<String, String> notes) {
    /** Beyond any screen, and small enough that a Director of this size can be made. */
    private static final float MAX_SIDE = 1e9f;

    Header {
        if (!(isSide(size.width()) && isSide(size.height()))) {
            throw new BadDataException("the visible size is " + size.width() + " by " + size.height());
        }
        if (notes.size() > Format.MAX_NOTES) {
            throw new BadDataException("there are " + notes.size() + " notes, and the limit is " + Format.MAX_NOTES);
        }
        notes = Collections.unmodifiableMap(new TreeMap<>(notes));
    }

    static Header read(Decoder in) {
        long seed = in.i64();
        Size size = new Size(in.f32(), in.f32());
        Map<String, String> notes = new TreeMap<>();
        for (int left = in.upTo(Format.MAX_NOTES, "the number of notes"); left > 0; left--) {
            notes.put(in.text(), in.text());
        }
        return new Header(seed, size, notes);
    }

    void write(Encoder out) {
        out.i64(seed).f32(size.width()).f32(size.height()).unsigned(notes.size());
        notes.forEach((key, value) -> out.text(key).text(value));
    }

    private static boolean isSide(float points) {
        return points > 0 && points <= MAX_SIDE;
    }
}
