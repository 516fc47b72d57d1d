package org.copra2d.scene;

import java.util.Arrays;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.Renderer;
import org.copra2d.internal.render.SpritePage;
import org.copra2d.internal.render.View;
import org.copra2d.math.Affine;
import org.copra2d.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/**
 * Draws the plain sprites among one parent's children from {@link SpritePage}s, without visiting them. A sprite is plain
 * if it has a {@link Look#picture} and no children, and is not skewed, interpolated or placed by its corner.
 *
 * <p>Each index of the {@link Children} array has a bit in each set, 64 to a long. Unless an index is {@code changed},
 * the other sets and its page describe the child that is there. For that, every setter that affects drawing ends in
 * {@link #change}, except that a position and an angle go straight to the child's page, which is then the only
 * place that has them. A child {@linkplain Node#leavePage leaves} its page when it leaves its index.
 *
 * <p>Changes are taken in as late as can be, so that what one node's draw does to a later sibling shows at once.
 */
final class KeptSprites {
    /** With fewer children a page is mostly wasted. */
    static final int MIN_CHILDREN = 16;

    private static final int SLOTS = SpritePage.SLOTS;

    private final View view = new View();
    private @Nullable SpritePage[] pages = new SpritePage[0];
    private long[] changed = new long[0];

    /** The children that the visitor must see to. */
    private long[] visited = new long[0];

    /** The children that are drawn after their parent. */
    private long[] inFront = new long[0];

    private int inherited;

    void change(int index) {
        if (index / SLOTS < changed.length) {
            changed[index / SLOTS] |= 1L << index;
        }
    }

    /** Gets ready to draw the children before {@code end}, and tells whether it can, which is at most once a frame. */
    boolean begin(Renderer renderer, Affine toWorld, int argb, int end) {
        if (view.isQueued(renderer)) {
            return false;
        }
        int had = pages.length;
        if (had * SLOTS < end) {
            int length = Math.max(2 * had, (end + SLOTS - 1) / SLOTS);
            pages = Arrays.copyOf(pages, length);
            changed = Arrays.copyOf(changed, length);
            visited = Arrays.copyOf(visited, length);
            inFront = Arrays.copyOf(inFront, length);
        }
        inherited = argb;
        Arrays.fill(changed, view.follow(renderer, toWorld, argb) ? 0 : had, changed.length, -1);
        return view.isUsable();
    }

    /**
     * Draws children from an index on, and returns the index of the first that is left to the visitor, or {@code end}.
     *
     * @param behind whether the parent is still to be drawn, so that a child in front of it must wait
     */
    int draw(Renderer renderer, @Nullable Node[] children, int from, int end, boolean behind) {
        for (int at = from; at < end; at = (at / SLOTS + 1) * SLOTS) {
            int word = at / SLOTS;
            long slots = (-1L << at) & (end / SLOTS == word ? ~(-1L << end) : -1);
            for (long waiting = changed[word] & slots; waiting != 0; waiting &= waiting - 1) {
                int index = word * SLOTS + Long.numberOfTrailingZeros(waiting);
                takeIn(renderer, index, children[index]);
            }
            changed[word] &= ~slots;
            long stops = slots & (behind ? visited[word] | inFront[word] : visited[word]);
            long before = slots & ~(stops | -stops);
            SpritePage page = pages[word];
            if (before != 0 && page != null && !page.draw(before, view, renderer)) {
                return at;
            }
            if (stops != 0) {
                return word * SLOTS + Long.numberOfTrailingZeros(stops);
            }
        }
        return end;
    }

    private void takeIn(Renderer renderer, int index, @Nullable Node child) {
        boolean shown = child != null && child.look.visible;
        boolean kept = child != null && shown && keep(renderer, index, child);
        SpritePage page = pages[index / SLOTS];
        if (page != null && !kept) {
            page.empty(index);
        }
        if (child != null && !kept) {
            child.leavePage();
        }
        set(visited, index, shown && !kept);
        set(inFront, index, child != null && child.place.localZ >= 0);
    }

    private boolean keep(Renderer renderer, int index, Node child) {
        SpriteFrame picture = child.look.picture;
        Transform shape = child.transform;
        if (picture == null
                || child.transform.interpolation != null
                || (child.place.children != null && child.place.children.count() > 0)
                || !shape.isPlain()) {
            return false;
        }
        SpritePage page = pages[index / SLOTS];
        if (page == null) {
            page = new SpritePage();
            pages[index / SLOTS] = page;
        }
        float width = shape.width * shape.scaleX;
        float height = shape.height * shape.scaleY;
        float x = ((child.look.mirroredX ? 1 : 0) - shape.anchorX) * width;
        float y = ((child.look.mirroredY ? 1 : 0) - shape.anchorY) * height;
        if (!page.fill(
                index,
                renderer,
                picture,
                x,
                y,
                child.look.mirroredX ? -width : width,
                child.look.mirroredY ? -height : height)) {
            return false;
        }
        page.paint(index, Argb.multiply(child.look.argb, inherited), child.look.blendMode, child.look.globalZ);
        child.enterPage(page);
        return true;
    }

    private static void set(long[] set, int index, boolean member) {
        set[index / SLOTS] = member ? set[index / SLOTS] | 1L << index : set[index / SLOTS] & ~(1L << index);
    }
}
