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

    /** The view that it was seen in, such as a camera, which the walk sets too. */
    public @Nullable Object shownIn;

    /** Sets {@code result} to the map from the canvas's coordinates to pixels from its target's lower left corner. */
    public static Affine toPixels(Renderer renderer, Affine result) {
        View view = renderer.out.view;
        float across = view.width / view.region.width();
        float up = view.height / view.region.height();
        result.set(across, 0, 0, up, -view.region.x() * across, -view.region.y() * up);
        return result.setProduct(result, renderer.out.toWorld);
    }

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
