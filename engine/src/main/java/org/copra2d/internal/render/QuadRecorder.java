package org.copra2d.internal.render;

import org.copra2d.internal.render.DeviceTextures.Slot;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Fills a list of {@link CachedQuad}s. It gives up on what such a list cannot hold.
 *
 * <p>A node's first list is shared with others that are the same, since a game makes many alike. A node that then changes
 * gets one of its own, which is filled again from then on, so an animation makes no garbage.
 */
public final class QuadRecorder {
    private static final int MAX_QUADS = 32;
    private static final int RECENT_BITS = 8;

    /** Shared lists, by their first quad's hash. */
    private final @Nullable CachedQuad[] recent = new CachedQuad[1 << RECENT_BITS];

    /** Quads that no node has. */
    private @Nullable CachedQuad spare;

    private @Nullable CachedQuad first;
    private @Nullable CachedQuad last;
    private int count;
    private boolean failed;
    private boolean sharing;

    /** Makes a recorder that is not recording. */
    public QuadRecorder() {}

    /** Starts a list in place of the one that a node had, if any. */
    public void begin(@Nullable CachedQuad old) {
        sharing = old == null;
        if (old == null || old.shared) {
            first = spare;
            spare = null;
        } else {
            first = old;
        }
        last = null;
        count = 0;
        failed = false;
    }

    /** Adds the quads of another list, as they are mapped and tinted, and tells whether the list can hold them. */
    public boolean addAll(CachedQuad list, Affine map, int tint) {
        for (CachedQuad quad = list; quad != null; quad = quad.following()) {
            CachedQuad copy = add(quad.texture);
            if (copy != null) {
                copy.set(quad, map, tint);
            }
        }
        return !failed;
    }

    /** Returns the list, or null if it has not got just so many quads, or has none. The old one must be forgotten. */
    public @Nullable CachedQuad finish(int quads) {
        CachedQuad list = failed || count != quads || count == 0 ? null : first;
        CachedQuad result = list != null && sharing ? share(list) : list;
        spare = result == first ? spare : first;
        return result;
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
        CachedQuad old = last == null ? first : last.next;
        CachedQuad quad = old == null ? new CachedQuad() : old;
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

    private CachedQuad share(CachedQuad list) {
        int place = list.hash() >>> (Integer.SIZE - RECENT_BITS);
        CachedQuad known = recent[place];
        CachedQuad quad = list;
        for (CachedQuad other = known; quad != null && other != null && quad.isSameAs(other); ) {
            quad = quad.following();
            other = other.following();
        }
        if (known != null && quad == null) {
            return known;
        }
        list.shared = true;
        recent[place] = list;
        return list;
    }
}
