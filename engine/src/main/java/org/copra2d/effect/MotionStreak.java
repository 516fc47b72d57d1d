package org.copra2d.effect;

import static org.copra2d.internal.math.Checks.finite;

import org.copra2d.internal.math.Argb;
import org.copra2d.math.Affine;
import org.copra2d.render.Canvas;
import org.copra2d.render.Mesh;
import org.copra2d.render.Texture;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;
import org.copra2d.scene.Projection;
import org.copra2d.scheduler.Selector;
import org.jspecify.annotations.Nullable;

/**
 * A ribbon that fades behind this node as it or an ancestor moves. The ribbon stays where it was laid: in the world or the
 * parallax layer that the node is in, or else in the scene. It fades by the node's own clock, and each part keeps the
 * colour that the node had there. It is empty whenever the node enters a scene.
 */
public class MotionStreak extends Node {
    private final Trail trail = new Trail();
    private final Mesh mesh = Mesh.streamed();
    private final Affine toTrail = new Affine();
    private final Affine scratch = new Affine();
    private final Selector step = this::advance;
    private final double fade;
    private float stroke;
    private float minSegment = 1;
    private @Nullable Texture texture;
    private boolean tapered;
    private boolean movesWithParent;
    private double now;

    /**
     * Makes a streak of plain colour.
     *
     * @param fade the seconds in which each part fades away
     * @param stroke the width, in the points of what the ribbon is laid in
     * @throws IllegalArgumentException unless the seconds are above 0, and the width is 0 or more
     */
    public MotionStreak(double fade, float stroke) {
        if (!(fade > 0 && Double.isFinite(fade))) {
            throw new IllegalArgumentException("fade must be finite and above 0, but is " + fade);
        }
        this.fade = fade;
        this.stroke = length("stroke", stroke);
        addLifecycleListener(event -> {
            if (event == NodeEvent.ENTER) {
                trail.clear();
                schedule(step);
            }
        });
    }

    /** Removes the ribbon, as is needed after a jump that should leave none. */
    public void reset() {
        checkThread();
        trail.clear();
    }

    /** Gives all of the ribbon the colour that the node has now. */
    public void recolor() {
        checkThread();
        trail.tint(getRgb());
    }

    /** Returns the width. */
    public float getStroke() {
        return stroke;
    }

    /** Sets the width, which must be 0 or more. */
    public void setStroke(float width) {
        checkThread();
        stroke = length("width", width);
    }

    /** Sets how far the node must move before the ribbon gets another corner. It is 1 point at first. */
    public void setMinSegment(float points) {
        checkThread();
        minSegment = length("points", points);
    }

    /** Returns the texture, or null. */
    public @Nullable Texture getTexture() {
        return texture;
    }

    /** Has a texture stretched along the ribbon, with its top at the old end, or none. */
    public void setTexture(@Nullable Texture newTexture) {
        checkThread();
        texture = newTexture;
    }

    /** With true, has the ribbon get narrower as it fades. */
    public void setTapered(boolean taper) {
        checkThread();
        tapered = taper;
    }

    /** With true, has the ribbon laid in the parent, so that only this node's own moves leave one. It starts anew. */
    public void setMovesWithParent(boolean moves) {
        checkThread();
        movesWithParent = moves;
        trail.clear();
    }

    @Override
    protected void draw(Canvas canvas) {
        locate();
        float determinant = toTrail.a() * toTrail.d() - toTrail.b() * toTrail.c();
        if (!Float.isFinite(1 / determinant + toTrail.tx() + toTrail.ty())) {
            return;
        }
        // The ribbon reaches the node, wherever that has gone since the last corner.
        boolean ahead = trail.distanceTo(toTrail.tx(), toTrail.ty()) > 0;
        if (ahead) {
            trail.add(toTrail.tx(), toTrail.ty(), now, getRgb());
        }
        mesh.clear();
        int columns = texture == null ? 0 : texture.getWidth();
        trail.addTo(mesh, now - fade, fade, stroke, tapered, columns, texture == null ? 0 : texture.getHeight());
        if (ahead) {
            trail.dropNewest();
        }
        canvas.setTint(canvas.getTint() | Argb.RGB);
        canvas.beginTransform(scratch.set(toTrail).invert());
        canvas.drawMesh(mesh, texture);
        canvas.end();
    }

    private void advance(float dt) {
        now += dt;
        trail.dropBefore(now - fade);
        locate();
        double moved = trail.distanceTo(toTrail.tx(), toTrail.ty());
        if (moved > 0 && moved >= minSegment && Float.isFinite(toTrail.tx() + toTrail.ty())) {
            trail.add(toTrail.tx(), toTrail.ty(), now, getRgb());
        }
    }

    /** Sets {@link #toTrail} to the map from this node's space, as it is drawn, to the one that the ribbon is laid in. */
    private void locate() {
        Projection.drawnTransform(this, toTrail);
        for (Node above = FoundNodes.parentOf(this);
                !movesWithParent
                        && above != null
                        && !(above instanceof Projection)
                        && FoundNodes.parentOf(above) != null;
                above = FoundNodes.parentOf(above)) {
            toTrail.setProduct(Projection.drawnTransform(above, scratch), toTrail);
        }
    }

    private static float length(String name, float points) {
        if (finite(name, points) < 0) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + points);
        }
        return points;
    }
}
