package org.copra2d.effect;

import java.util.List;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Clipper;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;
import org.copra2d.scene.Visit;
import org.jspecify.annotations.Nullable;

/**
 * A node whose children show, and can be hit, only where another node would draw: its <em>stencil</em>. That is placed as
 * a child would be, and is not itself shown.
 *
 * <p>A stencil that has no parent when this node runs is put under a hidden child, which {@link #getChildren}
 * leaves out, so that its actions and timers run too. One that has a parent stays there, and is shown there as well.
 */
public class ClippingNode extends Node implements Clipper {
    private final Node holder = new Node();
    private @Nullable Node stencil;
    private boolean inverted;
    private float alphaThreshold;

    /** Makes a node that clips to a stencil. With null, it clips everything away until it is given one. */
    public ClippingNode(@Nullable Node stencil) {
        this.stencil = stencil;
        holder.setVisible(false);
        holder.setName("stencil");
        addLifecycleListener(event -> {
            if (event == NodeEvent.ENTER) {
                hold();
            }
        });
    }

    /** Returns the stencil, or null. */
    public @Nullable Node getStencil() {
        if (stencil != null) {
            FoundNodes.markFound(stencil);
        }
        return stencil;
    }

    /**
     * Replaces the stencil. The old one is cleaned up, unless it has a parent of its own.
     *
     * @throws IllegalArgumentException if it is this node or one of its ancestors
     */
    public void setStencil(@Nullable Node newStencil) {
        checkThread();
        for (Node above = this; above != null; above = FoundNodes.parentOf(above)) {
            if (above == newStencil) {
                throw new IllegalArgumentException(above + " cannot be the stencil of itself or of a node below it");
            }
        }
        if (newStencil != stencil) {
            holder.removeAllChildren();
            stencil = newStencil;
            hold();
        }
    }

    /** Tells whether the children show outside the stencil. */
    public boolean isInverted() {
        return inverted;
    }

    /** With true, has the children show only outside the stencil, which then cuts a hole. */
    public void setInverted(boolean invert) {
        checkThread();
        inverted = invert;
    }

    /** Returns the alpha threshold, which is 0 at first. */
    public float getAlphaThreshold() {
        return alphaThreshold;
    }

    /**
     * Leaves the pixels with less alpha out of the stencil. With 0 a sprite is a rectangle, and with 0.5 it has its
     * picture's shape. Hit tests go by the rectangle either way.
     *
     * @throws IllegalArgumentException unless it is 0 to 1
     */
    public void setAlphaThreshold(float threshold) {
        checkThread();
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new IllegalArgumentException("threshold must be 0 to 1, but is " + threshold);
        }
        alphaThreshold = threshold;
    }

    @Override
    public List<Node> getChildren() {
        return super.getChildren().stream().filter(child -> child != holder).toList();
    }

    @Override
    public int getChildrenCount() {
        return super.getChildrenCount() - (FoundNodes.parentOf(holder) == this ? 1 : 0);
    }

    /** The stencil may be added too, to be shown as well. */
    @Override
    public void addChild(Node child, int z) {
        if (child == stencil && FoundNodes.parentOf(child) == holder) {
            holder.removeChild(child, false);
        }
        super.addChild(child, z);
    }

    /** The stencil stays, and goes on running. */
    @Override
    public void removeAllChildren(boolean cleanup) {
        super.removeChild(holder, false);
        super.removeAllChildren(cleanup);
        hold();
    }

    @Override
    public boolean showsContentsAt(Vec2 point) {
        // A node that is not running shows nothing anyway, and has nothing to draw its stencil with.
        return !isRunning()
                || inverted
                        != (stencil != null && getDirector().getTexturePainter().isDrawnAt(stencil, point));
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        canvas.beginMask(alphaThreshold);
        if (stencil != null) {
            visit.drawTree(stencil);
        }
        canvas.clipToMask(inverted);
        visit.drawContents();
        canvas.end();
    }

    private void hold() {
        if (!isRunning() || stencil == null) {
            return;
        }
        if (FoundNodes.parentOf(stencil) == null && !stencil.isRunning()) {
            holder.addChild(stencil);
        }
        if (holder.getChildrenCount() > 0 && FoundNodes.parentOf(holder) == null) {
            super.addChild(holder, Integer.MAX_VALUE);
        }
    }
}
