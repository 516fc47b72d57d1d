package org.copra2d.internal.render;

import java.util.Arrays;
import org.copra2d.math.Vec2;

/** A polygon's triangles, drawn half a pixel inside its edge, and a rim that fades out half a pixel outside it. */
final class Fill extends Shape {
    /** Keeps the rim of a very sharp corner from shooting out. */
    private static final float MITER_LIMIT = 4;

    private final Vec2[] corners;
    private final Vec2[] inwards;
    private final int[] triangles;
    private final int argb;

    Fill(Path path, int[] triangles, int argb) {
        this.triangles = triangles;
        this.argb = argb;
        corners = new Vec2[triangles.length == 0 ? 0 : path.size()];
        inwards = new Vec2[corners.length];
        float winding = (float) Math.signum(path.area());
        Arrays.setAll(corners, path::point);
        Arrays.setAll(inwards, i -> path.miter(i, MITER_LIMIT).times(winding));
    }

    @Override
    void draw(QuadWriter out, float halfPixelX, float halfPixelY) {
        for (int i = 0; i < triangles.length; i += 3) {
            for (int corner = 0; corner < 4; corner++) {
                setCorner(out, corner, triangles[i + Math.min(corner, 2)], halfPixelX, halfPixelY);
            }
            out.addShaded(argb, argb, argb, argb);
        }
        for (int from = 0; from < corners.length; from++) {
            int to = (from + 1) % corners.length;
            setCorner(out, 0, from, halfPixelX, halfPixelY);
            setCorner(out, 1, to, halfPixelX, halfPixelY);
            setCorner(out, 2, to, -halfPixelX, -halfPixelY);
            setCorner(out, 3, from, -halfPixelX, -halfPixelY);
            out.addShaded(argb, argb, 0, 0);
        }
    }

    private void setCorner(QuadWriter out, int corner, int index, float insetX, float insetY) {
        Vec2 at = corners[index];
        out.setCorner(corner, at.x() + inwards[index].x() * insetX, at.y() + inwards[index].y() * insetY);
    }
}
