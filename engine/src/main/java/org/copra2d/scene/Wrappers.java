package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scene.Visitor.AFRESH;

import org.copra2d.internal.render.CommandQueue;
import org.copra2d.internal.render.Renderer;
import org.copra2d.internal.render.Viewpoint;
import org.copra2d.math.Affine;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/**
 * The walk's part at a node that overrides {@link Node#visit}. Such a node is called in every frame, and may have set up
 * the canvas differently each time, so what is below it is kept only if its {@link Viewpoint} is the same.
 */
final class Wrappers implements Visit {
    /** The place after the quads that the node about to be visited had in the last frame, or 0. */
    int oldEnd;

    private final Visitor visitor;
    private final Renderer renderer;
    private final CommandQueue queue;
    private final Faults faults;

    /** The innermost node whose visit is under way, and its displayed colour. */
    private @Nullable Node wrapper;

    private int wrapperArgb;

    private @Nullable Object view;

    Wrappers(Visitor visitor, Renderer renderer, Faults faults) {
        this.visitor = visitor;
        this.renderer = renderer;
        this.faults = faults;
        queue = renderer.queue();
    }

    /** Calls a node's visit, where the canvas already is. */
    void visit(Node node, int argb) {
        Node outer = wrapper;
        int outerArgb = wrapperArgb;
        Object outerView = view;
        if (visitor.tracking && node.extent != null && node.extent.fromVisit != null) {
            queue.release(Math.min(oldEnd, node.extent.fromVisit.first));
        }
        wrapper = node;
        wrapperArgb = argb;
        node.flags |= Flags.WALKING;
        renderer.place(argb, node.blendMode, node.globalZ);
        if (node.extras != null && node.extras.treeShader != null) {
            visitor.shading.beginPicture(node, node.extras.treeShader);
        }
        try {
            node.visit(renderer.canvas(), this);
        } catch (Throwable thrown) {
            faults.report(node, "visit", thrown);
        } finally {
            node.flags &= ~Flags.WALKING;
            wrapper = outer;
            wrapperArgb = outerArgb;
            view = outerView;
        }
        renderer.endAll();
        if (visitor.tracking) {
            Flags.mark(node, Flags.STALE);
        }
    }

    /** Tells whether the view that is being drawn shows a node. */
    boolean shows(Node node) {
        return ViewFilter.allows(node, view);
    }

    @Override
    public void drawContents() {
        Node node = currentWrapper();
        boolean tracked = visitor.tracking;
        Viewpoint seen = tracked ? untakenViewpointOf(node) : null;
        int end = seen == null ? 0 : oldEnd;
        int entered = renderer.enter();
        try {
            int from = AFRESH;
            if (seen != null) {
                boolean same = seen.follow(renderer, Visitor.passedDown(node, wrapperArgb));
                from = same && seen.shownIn == view ? seen.first : AFRESH;
                seen.shownIn = view;
                seen.first = queue.size();
            }
            visitor.tracking = seen != null;
            queue.release(from == AFRESH ? end : 0);
            visitor.visitFamily(node, wrapperArgb, from);
            queue.release(end);
        } finally {
            visitor.tracking = tracked;
            renderer.leave(entered);
        }
    }

    @Override
    public void drawTree(Node root) {
        requireNonNull(root, "root is null");
        int passed = Visitor.passedDown(currentWrapper(), wrapperArgb);
        int entered = renderer.enter();
        try {
            visitor.visitUntracked(root, passed);
        } finally {
            renderer.leave(entered);
        }
    }

    @Override
    public void drawContentsOf(Node other) {
        currentWrapper();
        if (!requireNonNull(other, "other is null").visible || (other.flags & Flags.WALKING) != 0) {
            return;
        }
        boolean tracked = visitor.tracking;
        int entered = renderer.enter();
        try {
            visitor.tracking = false;
            visitor.visitFamily(other, Visitor.displayedArgb(other), AFRESH);
        } finally {
            visitor.tracking = tracked;
            renderer.leave(entered);
        }
    }

    @Override
    public @Nullable Object setView(@Nullable Object newView) {
        currentWrapper();
        Object old = view;
        view = newView;
        return old;
    }

    @Override
    public Affine getPixelTransform(Affine result) {
        currentWrapper();
        return Viewpoint.toPixels(renderer, result);
    }

    private @Nullable Viewpoint untakenViewpointOf(Node node) {
        Extent extent = node.extent;
        if (extent == null) {
            return null;
        }
        if (extent.fromVisit == null) {
            extent.fromVisit = new Viewpoint();
        }
        return extent.fromVisit.isTaken(renderer) ? null : extent.fromVisit;
    }

    private Node currentWrapper() {
        if (wrapper == null) {
            throw new IllegalStateException("a visit can be used only inside the call that it was given to");
        }
        return wrapper;
    }
}
