package org.copra2d.internal.shape;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.shape.Crossings.Found;

/**
 * A line, or a stretch of it, as cross-sections that neighbouring quads share, so that a translucent joint is blended
 * once. Joints are mitred, or cut off where they are sharper than 60 degrees, and open ends are flat. It is used again for
 * each line, and allocates only to grow.
 */
public final class Band {
    /** The longest mitre, in half widths. */
    public static final float MITER_LIMIT = 2.01f;

    /** Keeps the inner corner of a hairpin finite. */
    private static final float MAX_INNER_MITER = 1e4f;

    /** The share of its last edge that a closed line loses when it is searched, so that its ends do not count as meeting. */
    private static final float GAP = 1 / 64f;

    /** One end of a cross-section. */
    public static final class Side {
        private float x;
        private float y;

        /** The offset to it, for each unit of half the width. */
        private float wayX;

        private float wayY;

        /** The half width beyond which it moves no further. */
        private float maxReach;

        /** With the next, returns where it is on a band of this half width. */
        public float x(float reach) {
            return x + wayX * (reach < maxReach ? reach : maxReach);
        }

        public float y(float reach) {
            return y + wayY * (reach < maxReach ? reach : maxReach);
        }

        private void aim(float offsetX, float offsetY, float limit) {
            wayX = offsetX;
            wayY = offsetY;
            maxReach = limit;
        }
    }

    /** A cross-section. */
    public static final class Section {
        public final Side left = new Side();
        public final Side right = new Side();

        /** How far it is moved along the path, in half pixels. */
        public float slideX;

        public float slideY;

        /** False for the transparent one just beyond an open end. */
        public boolean solid;
    }

    private final List<Section> sections = new ArrayList<>();
    private final Corner corner = new Corner();
    private final Path outline = new Path();
    private final Crossings crossings = new Crossings();
    private int size;

    /** Returns the number of a line's edges. */
    public static int edgesOf(Shape line) {
        return line.closed ? line.size() : line.size() - 1;
    }

    public int size() {
        return size;
    }

    public Section get(int index) {
        return sections.get(index);
    }

    /** Becomes the stretch between two points of a line, with their joints. A closed line's first point is its last too. */
    public void cut(Shape line, int from, int to) {
        size = 0;
        for (int i = from; i <= to; i++) {
            if (i == line.size()) {
                int first = size;
                addJoint(line, 0);
                size = first + 1;
            } else if (line.closed || (i > 0 && i < line.size() - 1)) {
                addJoint(line, i);
            } else {
                addEnd(line, i);
            }
        }
    }

    /**
     * Tells whether a line lies over itself anywhere, given its half width along each axis. That takes O(n) for a convex
     * outline or a line that never turns back, and otherwise O(n log n).
     */
    public boolean overlaps(Shape line, float reachX, float reachY) {
        if (line.size() == 2) {
            return false;
        }
        cut(line, 0, edgesOf(line));
        for (int i = 1; i < size; i++) {
            if (isCramped(get(i - 1).left, get(i).left, reachX, reachY)
                    || isCramped(get(i - 1).right, get(i).right, reachX, reachY)) {
                return true;
            }
        }
        if (line.closed ? line.isConvex() : neverTurnsBack(line)) {
            return false;
        }
        traceOutline(line.closed ? GAP : 0, reachX, reachY);
        return crossings.find(outline) != Found.NOTHING;
    }

    /** Tells whether the band is too wide for a bend, so that its inner side runs backwards or has to be held back. */
    private static boolean isCramped(Side from, Side to, float reachX, float reachY) {
        float across = (to.x(reachX) - from.x(reachX)) * (to.x - from.x);
        float up = (to.y(reachY) - from.y(reachY)) * (to.y - from.y);
        return across + up < 0 || Math.max(reachX, reachY) > to.maxReach;
    }

    /** Tells whether each edge gains on the way from the first point to the last. */
    private static boolean neverTurnsBack(Path line) {
        double across = line.x(line.size() - 1) - line.x(0);
        double up = line.y(line.size() - 1) - line.y(0);
        for (int i = 1; i < line.size(); i++) {
            if ((line.x(i) - line.x(i - 1)) * across + (line.y(i) - line.y(i - 1)) * up <= 0) {
                return false;
            }
        }
        return true;
    }

    private void traceOutline(float gap, float reachX, float reachY) {
        outline.clear();
        for (int i = 0; i < size - 1; i++) {
            outline.add(get(i).left.x(reachX), get(i).left.y(reachY));
        }
        traceEnd(get(size - 1).left, get(size - 2).left, gap, reachX, reachY);
        traceEnd(get(size - 1).right, get(size - 2).right, gap, reachX, reachY);
        for (int i = size - 2; i >= 0; i--) {
            outline.add(get(i).right.x(reachX), get(i).right.y(reachY));
        }
        outline.close();
    }

    private void traceEnd(Side last, Side before, float gap, float reachX, float reachY) {
        float x = last.x(reachX);
        float y = last.y(reachY);
        outline.add(x + (before.x(reachX) - x) * gap, y + (before.y(reachY) - y) * gap);
    }

    private void addEnd(Shape line, int index) {
        corner.set(line, index, 1);
        float forwardsX = index == 0 ? corner.outX : corner.inX;
        float forwardsY = index == 0 ? corner.outY : corner.inY;
        for (int slide = -1; slide <= 1; slide += 2) {
            Section section = addSection(line, index, -forwardsY, forwardsX);
            section.slideX = slide * forwardsX;
            section.slideY = slide * forwardsY;
            section.solid = (slide > 0) == (index == 0);
        }
    }

    private void addJoint(Shape line, int index) {
        corner.set(line, index, MAX_INNER_MITER);
        float miter = Path.length(corner.miterX, corner.miterY);
        if (miter > 0 && miter <= MITER_LIMIT) {
            addSection(line, index, corner.miterX, corner.miterY);
            return;
        }
        boolean turnsLeft = line.turn(line.previous(index), index, line.next(index)) > 0;
        // The inner corner must not run past the end of either edge.
        float room = Path.length(Math.min(corner.inLength, corner.outLength), line.halfWidth);
        int outwards = turnsLeft ? -1 : 1;
        for (int towardsTip = 1; towardsTip >= -1; towardsTip -= 2) {
            float forwardsX = towardsTip > 0 ? corner.inX : corner.outX;
            float forwardsY = towardsTip > 0 ? corner.inY : corner.outY;
            Section section = addSection(line, index, corner.miterX, corner.miterY);
            (turnsLeft ? section.left : section.right).maxReach = room / miter;
            // The outer corner is half a width to the side of the edge, and as far towards the tip.
            (turnsLeft ? section.right : section.left)
                    .aim(
                            towardsTip * forwardsX - outwards * forwardsY,
                            towardsTip * forwardsY + outwards * forwardsX,
                            Float.MAX_VALUE);
        }
    }

    private Section addSection(Path line, int index, float leftX, float leftY) {
        if (size == sections.size()) {
            sections.add(new Section());
        }
        Section section = sections.get(size++);
        section.left.x = line.x(index);
        section.left.y = line.y(index);
        section.right.x = line.x(index);
        section.right.y = line.y(index);
        section.left.aim(leftX, leftY, Float.MAX_VALUE);
        section.right.aim(-leftX, -leftY, Float.MAX_VALUE);
        section.slideX = 0;
        section.slideY = 0;
        section.solid = true;
        return section;
    }
}
