package org.copra2d.internal.render;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Vec2;

/**
 * A band along a path, made of cross-sections that neighbouring quads share, so that a translucent joint is blended
 * once. Joints are mitred, or cut off where they are sharper than 60 degrees, and open ends are flat. A band thinner
 * than a pixel is drawn a pixel wide and fainter.
 */
public final class Stroke extends Shape {
    /** The longest mitre, in half widths. */
    private static final float MITER_LIMIT = 2.01f;

    /** Keeps the inner corner of a hairpin finite. */
    private static final float MAX_INNER_MITER = 1e4f;

    /**
     * One end of a cross-section.
     *
     * @param way the offset to it, for each unit of half the width
     * @param maxReach the half width beyond which it moves no further
     */
    private record Side(Vec2 way, float maxReach) {
        Side(Vec2 way) {
            this(way, Float.MAX_VALUE);
        }
    }

    /**
     * A cross-section.
     *
     * @param slide how far it is moved along the path, in half pixels
     * @param solid false for the transparent one just beyond an open end
     */
    private record Section(Vec2 at, Side left, Side right, Vec2 slide, boolean solid) {
        Section(Vec2 at, Vec2 left, Vec2 slide, boolean solid) {
            this(at, new Side(left), new Side(left.times(-1)), slide, solid);
        }
    }

    private final List<Section> sections = new ArrayList<>();
    private final float halfWidth;
    private final int argb;

    Stroke(Path path, boolean closed, float width, int argb) {
        this.halfWidth = width / 2;
        this.argb = argb;
        int last = path.size() - 1;
        if (closed && last > 1) {
            for (int i = 0; i <= last; i++) {
                addJoint(path, i);
            }
            sections.add(sections.get(0));
        } else if (last > 0) {
            addEnd(path.point(0), path.edge(0).normalized(), true);
            for (int i = 1; i < last; i++) {
                addJoint(path, i);
            }
            addEnd(path.point(last), path.edge(last - 1).normalized(), false);
        }
    }

    private void addEnd(Vec2 at, Vec2 forwards, boolean start) {
        Vec2 left = Path.left(forwards);
        sections.add(new Section(at, left, forwards.times(-1), !start));
        sections.add(new Section(at, left, forwards, start));
    }

    private void addJoint(Path path, int index) {
        Vec2 at = path.point(index);
        Vec2 miter = path.miter(index, MAX_INNER_MITER);
        float length = miter.length();
        if (length > 0 && length <= MITER_LIMIT) {
            sections.add(new Section(at, miter, Vec2.ZERO, true));
            return;
        }
        Vec2 in = path.edge(index - 1);
        Vec2 out = path.edge(index);
        boolean turnsLeft = Path.turn(path.point(index - 1), at, path.point(index + 1)) > 0;
        // The inner corner must not run past the end of either edge.
        float room = Path.length(Math.min(in.length(), out.length()), halfWidth);
        Side inner = new Side(miter.times(turnsLeft ? 1 : -1), room / length);
        addBevel(at, inner, in.normalized(), 1, turnsLeft);
        addBevel(at, inner, out.normalized(), -1, turnsLeft);
    }

    /** The outer corner is half a width to the side of the edge, and as far towards the tip. */
    private void addBevel(Vec2 at, Side inner, Vec2 forwards, int towardsTip, boolean turnsLeft) {
        Side outer = new Side(Path.left(forwards).times(turnsLeft ? -1 : 1).plus(forwards.times(towardsTip)));
        sections.add(new Section(at, turnsLeft ? inner : outer, turnsLeft ? outer : inner, Vec2.ZERO, true));
    }

    @Override
    void draw(QuadWriter out, float halfPixelX, float halfPixelY, Coverage coverage) {
        draw(out, halfWidth, halfWidth, halfPixelX, halfPixelY);
    }

    /** Draws the band so many pixels wide, in place of its own width. */
    void drawInPixels(QuadWriter out, float pixels, float halfPixelX, float halfPixelY) {
        draw(out, pixels * halfPixelX, pixels * halfPixelY, halfPixelX, halfPixelY);
    }

    private void draw(QuadWriter out, float halfWidthX, float halfWidthY, float halfPixelX, float halfPixelY) {
        float coverage = Math.min(1, Math.max(halfWidthX / halfPixelX, halfWidthY / halfPixelY));
        int color = (Math.round((argb >>> 24) * coverage) << 24) | (argb & 0xFFFFFF);
        for (int i = 1; i < sections.size(); i++) {
            Section from = sections.get(i - 1);
            Section to = sections.get(i);
            for (int rail = 0; rail < 3; rail++) {
                for (int corner = 0; corner < 4; corner++) {
                    Section section = corner == 0 || corner == 3 ? from : to;
                    int on = rail + corner / 2;
                    Side side = on < 2 ? section.left : section.right;
                    float x = side.way.x() * reach(side, on, halfWidthX, halfPixelX) + section.slide.x() * halfPixelX;
                    float y = side.way.y() * reach(side, on, halfWidthY, halfPixelY) + section.slide.y() * halfPixelY;
                    out.setCorner(corner, section.at.x() + x, section.at.y() + y);
                }
                out.addShaded(
                        shade(from, rail, color),
                        shade(to, rail, color),
                        shade(to, rail + 1, color),
                        shade(from, rail + 1, color));
            }
        }
    }

    /** Four rails run along the band from left to right. It is solid between 1 and 2, and fades out to 0 and 3. */
    private static float reach(Side side, int rail, float halfWidth, float halfPixel) {
        return Math.min(side.maxReach, Math.max(halfWidth, halfPixel) + (isRim(rail) ? halfPixel : -halfPixel));
    }

    private static int shade(Section section, int rail, int color) {
        return section.solid && !isRim(rail) ? color : 0;
    }

    private static boolean isRim(int rail) {
        return rail == 0 || rail == 3;
    }
}
