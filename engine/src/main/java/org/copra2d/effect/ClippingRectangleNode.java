package org.copra2d.effect;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;

import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Clipper;
import org.copra2d.scene.Node;
import org.copra2d.scene.Visit;

/** A node whose children show, and can be hit, only inside a rectangle of its own space. It turns and scales with the node. */
public class ClippingRectangleNode extends Node implements Clipper {
    private Rect region;
    private boolean enabled = true;

    /** Makes a node that clips to a region. */
    public ClippingRectangleNode(Rect region) {
        this.region = checked(region);
    }

    /** Returns the region. */
    public Rect getClippingRegion() {
        return region;
    }

    /** Sets the region, or throws {@link IllegalArgumentException} if it is not finite or its size is negative. */
    public void setClippingRegion(Rect newRegion) {
        checkThread();
        region = checked(newRegion);
    }

    /** Tells whether it clips, as it does at first. */
    public boolean isClippingEnabled() {
        return enabled;
    }

    /** With false, has it show all of its children. */
    public void setClippingEnabled(boolean enable) {
        checkThread();
        enabled = enable;
    }

    @Override
    public boolean showsContentsAt(Vec2 point) {
        return !enabled || region.contains(point);
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        if (!enabled) {
            visit.drawContents();
            return;
        }
        canvas.beginClip(region.x(), region.y(), region.width(), region.height());
        visit.drawContents();
        canvas.end();
    }

    private static Rect checked(Rect region) {
        finite("the region's edges", requireNonNull(region, "region is null").maxX() + region.maxY());
        if (region.width() < 0 || region.height() < 0) {
            throw new IllegalArgumentException("the region's size must not be negative, but it is " + region);
        }
        return region;
    }
}
