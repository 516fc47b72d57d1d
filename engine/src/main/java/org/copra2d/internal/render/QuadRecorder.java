package org.copra2d.internal.render;

import org.copra2d.internal.render.DeviceTextures.Slot;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/** Fills a list of {@link CachedQuad}s, over an old one if there is one. It gives up on what such a list cannot hold. */
public final class QuadRecorder {
    private static final int MAX_QUADS = 32;

    private @Nullable CachedQuad first;
    private @Nullable CachedQuad last;
    private int count;
    private boolean failed;

    /** Makes a recorder that is not recording. */
    public QuadRecorder() {}

    /** Starts a list. */
    public void begin(@Nullable CachedQuad old) {
        first = old;
        last = null;
        count = 0;
        failed = false;
    }

    /** Adds the quads of another list, as they are mapped and tinted. */
    public void addAll(CachedQuad list, Affine map, int tint) {
        for (CachedQuad quad = list; quad != null; quad = quad.following()) {
            CachedQuad copy = add(quad.texture);
            if (copy != null) {
                copy.set(quad, map, tint);
            }
        }
    }

    /** Returns the list, or null if it has not got just so many quads, or has none. */
    public @Nullable CachedQuad finish(int quads) {
        CachedQuad list = failed || count != quads || count == 0 ? null : first;
        begin(null);
        return list;
    }

    /** Returns the number of quads so far. */
    public int count() {
        return count;
    }

    /** Says that something was drawn, or set, that the list cannot hold. */
    public void fail() {
        failed = true;
    }

    /** Returns a new last quad for the caller to fill in, or null. */
    @Nullable
    CachedQuad add(@Nullable Slot texture) {
        failed |= texture == null || count == MAX_QUADS || (last != null && last.texture != texture);
        if (failed) {
            return null;
        }
        CachedQuad spare = last == null ? first : last.next;
        CachedQuad quad = spare == null ? new CachedQuad() : spare;
        if (last == null) {
            first = quad;
        } else {
            last.next = quad;
            last.last = false;
        }
        quad.last = true;
        quad.texture = texture;
        last = quad;
        count++;
        return quad;
    }
}
