package org.copra2d.internal.render;

import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;

/**
 * The quads of up to 64 sprites of one parent, kept from frame to frame, with all that it takes to place them anew. So
 * drawing never reads a sprite itself, and a run of quads that have not changed costs only its copy to the device.
 *
 * <p>Methods take a sprite's index among its siblings, whose low six bits are its slot, and sets of slots are bits of a
 * long. For a filled slot that is not {@code stale}, {@code culled} says whether it is out of sight, and if it is not
 * then its quad is right.
 *
 * <p>The queue reads {@code quads} at the end of the frame, so a slot that has been drawn must not be filled or drawn
 * again before then. It may be moved and turned.
 */
public final class SpritePage {
    /** The sprites in a page. */
    public static final int SLOTS = Long.SIZE;

    // Where the ys and the angles start among the poses.
    static final int Y = SLOTS;
    static final int ANGLE = 2 * SLOTS;

    private static final BlendMode[] BLENDS = BlendMode.values();

    private long filled;
    private long stale;
    private long culled;

    /** The slots whose {@link #states} differ from those of the slot before. */
    private long breaks;

    /** No corner is farther than this from its sprite's position. */
    private float reach;

    private long viewVersion = -1;

    /** Every x, then every y, then every angle. */
    private final float[] poses = new float[3 * SLOTS];

    /** The first corner's x and y, the width and the height: scaled but not turned, and from the position. */
    private final float[] boxes = new float[4 * SLOTS];

    /** The texture, the blend mode and the bits of the global z. */
    private final int[] states = new int[3 * SLOTS];

    private final int[] quads = new int[Quads.INTS * SLOTS];

    /** Sets a sprite's position in its parent. */
    public void move(int index, float x, float y) {
        int slot = index & (SLOTS - 1);
        poses[Y + slot] = y;
        poses[slot] = x;
        stale |= 1L << index;
    }

    /** Sets a sprite's clockwise degrees. */
    public void turn(int index, float degrees) {
        poses[ANGLE + (index & (SLOTS - 1))] = degrees;
        stale |= 1L << index;
    }

    /** Returns the x that a sprite was moved to. */
    public float x(int index) {
        return poses[index & (SLOTS - 1)];
    }

    /** Returns the y that a sprite was moved to. */
    public float y(int index) {
        return poses[Y + (index & (SLOTS - 1))];
    }

    /** Returns the degrees that a sprite was turned to. */
    public float rotation(int index) {
        return poses[ANGLE + (index & (SLOTS - 1))];
    }

    /** Has a slot draw nothing. */
    public void empty(int index) {
        filled &= ~(1L << index);
        if (filled == 0) {
            reach = 0;
        }
    }

    /**
     * Has a slot show a frame, stretched over a rectangle that is given from the sprite's position, before it is turned.
     * The slot must then be {@linkplain #paint painted}.
     *
     * @return false, with nothing changed, if the frame takes more than a plain quad, is absurdly large, or drawing it is an error
     */
    public boolean fill(int index, Renderer renderer, SpriteFrame frame, float x, float y, float width, float height) {
        FramePainter painter = renderer.frames;
        try {
            painter.place(frame, x, y, width, height);
        } catch (IllegalArgumentException | IllegalStateException refused) {
            // The sprite's own draw meets it again, and is blamed for it.
            return false;
        }
        float x1 = painter.trimmedX();
        float y1 = painter.trimmedY();
        float across = painter.trimmedWidth();
        float up = painter.trimmedHeight();
        float farthest = Math.abs(x1 + across / 2) + Math.abs(y1 + up / 2) + (Math.abs(across) + Math.abs(up)) / 2;
        if (!painter.isPlain() || !(farthest < View.MAX_LENGTH)) {
            return false;
        }
        if (farthest > reach) {
            reach = farthest;
        }
        int slot = index & (SLOTS - 1);
        boxes[4 * slot] = x1;
        boxes[4 * slot + 1] = y1;
        boxes[4 * slot + 2] = across;
        boxes[4 * slot + 3] = up;
        painter.writeBounds(quads, Quads.INTS * slot);
        setState(slot, 0, painter.texture());
        filled |= 1L << slot;
        stale |= 1L << slot;
        return true;
    }

    /** Sets how a slot that has just been filled is drawn. */
    @SuppressWarnings("EnumOrdinal") // It is read back through values(), and never leaves the page.
    public void paint(int index, int argb, BlendMode blend, float globalZ) {
        int slot = index & (SLOTS - 1);
        quads[Quads.INTS * slot + QuadWriter.COLOR] = argb;
        setState(slot, 1, blend.ordinal());
        setState(slot, 2, Float.floatToRawIntBits(globalZ));
        if (argb >>> 24 == 0) {
            empty(slot);
        }
    }

    private void setState(int slot, int part, int value) {
        if (states[3 * slot + part] != value) {
            states[3 * slot + part] = value;
            for (int at = Math.max(1, slot); at <= slot + 1 && at < SLOTS; at++) {
                int own = 3 * at;
                boolean alike = states[own] == states[own - 3]
                        && states[own + 1] == states[own - 2]
                        && states[own + 2] == states[own - 1];
                breaks = alike ? breaks & ~(1L << at) : breaks | 1L << at;
            }
        }
    }

    /** Queues some slots, lowest first, unless the frame may have no room for them. Tells whether it did. */
    public boolean draw(long slots, View view, Renderer renderer) {
        if (renderer.queue.room() < SLOTS) {
            return false;
        }
        if (viewVersion != view.version) {
            viewVersion = view.version;
            stale = -1;
        }
        long wanted = slots & filled;
        if ((stale & wanted) != 0) {
            place(stale & wanted, view);
        }
        renderer.out.countCulled(Long.bitCount(wanted & culled));
        for (long waiting = wanted & ~culled; waiting != 0; ) {
            int first = Long.numberOfTrailingZeros(waiting);
            long stops = breaks & (-2L << first);
            long later = stops | -stops;
            renderer.queue.addChosen(
                    quads,
                    waiting & ~later,
                    Float.intBitsToFloat(states[3 * first + 2]),
                    states[3 * first],
                    BLENDS[states[3 * first + 1]]);
            waiting &= later;
        }
        return true;
    }

    /** Works out the corners of some slots, and whether they can be seen. */
    private void place(long slots, View view) {
        boolean manyWereCulled = Long.bitCount(slots & culled) > SLOTS / 4;
        long near = manyWereCulled && view.isBounded() ? slots & Corners.near(poses, reach, view) : slots;
        culled = (culled | slots) & ~Corners.place(near, poses, boxes, view, quads);
        stale &= ~slots;
    }
}
