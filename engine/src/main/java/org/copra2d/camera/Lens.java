package org.copra2d.camera;

import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Visit;
import org.jspecify.annotations.Nullable;

/** Sets the canvas up to draw through a {@link Camera}. Snapping happens only here, so the window's size decides no touch. */
final class Lens {
    boolean snapping;

    @Nullable
    Color background;

    /** The pixels by which snapping last moved the picture. */
    double snappedX;

    double snappedY;

    private final Rig rig;
    private final Viewport viewport;
    private final PixelSnap across = new PixelSnap();
    private final PixelSnap up = new PixelSnap();
    private final Affine toViewport = new Affine();
    private final Affine toPixels = new Affine();
    private final Affine whole = new Affine();

    Lens(Rig rig, Viewport viewport) {
        this.rig = rig;
        this.viewport = viewport;
    }

    /** Begins a clip and a transform, or returns false if there is nowhere to draw. */
    boolean begin(Canvas canvas, Visit visit) {
        rig.advance();
        rig.started = true;
        if (viewport.isEmpty()) {
            return false;
        }
        canvas.beginClip(viewport.x, viewport.y, viewport.width, viewport.height);
        if (background != null) {
            canvas.fillRect(viewport.x, viewport.y, viewport.width, viewport.height, background);
        }
        rig.toViewport(toViewport);
        if (snapping) {
            whole.setProduct(visit.getPixelTransform(toPixels), toViewport);
            float cornerX = rig.targetFound ? rig.cornerX : 0;
            float cornerY = rig.targetFound ? rig.cornerY : 0;
            snappedX = across.snap(whole.tx(), whole.a() * cornerX + whole.c() * cornerY) - whole.tx();
            snappedY = up.snap(whole.ty(), whole.b() * cornerX + whole.d() * cornerY) - whole.ty();
            nudge(toViewport, toPixels, snappedX, snappedY);
        }
        canvas.beginTransform(toViewport);
        return true;
    }

    /** Moves what {@code map} gives by some pixels, where {@code toPixels} comes after it. */
    static void nudge(Affine map, Affine toPixels, double pixelsAcross, double pixelsUp) {
        double determinant = (double) toPixels.a() * toPixels.d() - (double) toPixels.b() * toPixels.c();
        double x = (toPixels.d() * pixelsAcross - toPixels.c() * pixelsUp) / determinant;
        double y = (toPixels.a() * pixelsUp - toPixels.b() * pixelsAcross) / determinant;
        map.set(map.a(), map.b(), map.c(), map.d(), (float) (map.tx() + x), (float) (map.ty() + y));
    }
}
