package org.copra2d.internal.render;

import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * How a tree was last seen, and where its quads went. They can be kept if it is seen in just the same way in the next
 * frame. A root has one, and so have the children of a node that may begin passes around them.
 */
public final class Viewpoint {
    private final Affine toWorld = new Affine();
    private final View view = new View();
    private int tint;
    private long frame;
    private @Nullable Object token;

    /** The place of the tree's first quad, and their number. Whoever walks the tree sets them. */
    public int first;

    public int count;

    /** Tells whether the tree has already been seen from here in this frame. */
    public boolean isTaken(Renderer renderer) {
        return frame == renderer.frame() && token == renderer.token;
    }

    /** Takes up the canvas's state and the colour that is passed down, and tells whether the last frame had the same. */
    public boolean follow(Renderer renderer, int argb) {
        QuadWriter out = renderer.out;
        Affine now = out.toWorld;
        boolean same = frame == renderer.frame() - 1
                && token == renderer.token
                && tint == argb
                && view.isSameAs(out.view)
                && toWorld.a() == now.a()
                && toWorld.b() == now.b()
                && toWorld.c() == now.c()
                && toWorld.d() == now.d()
                && toWorld.tx() == now.tx()
                && toWorld.ty() == now.ty();
        frame = renderer.frame();
        token = renderer.token;
        tint = argb;
        view.set(out.view);
        toWorld.set(now);
        return same;
    }
}
