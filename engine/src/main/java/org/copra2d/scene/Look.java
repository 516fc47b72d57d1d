package org.copra2d.scene;

import org.copra2d.render.BlendMode;
import org.jspecify.annotations.Nullable;

/** How a node is drawn, apart from where, and what came of it in the last frame. */
final class Look {
    boolean visible = true;
    int argb = 0xFFFFFFFF;

    /** The parts of {@link #argb} that children inherit. */
    int cascadeMask;

    BlendMode blendMode = BlendMode.NORMAL;
    float globalZ;

    /** Null until it is first measured. */
    @Nullable
    Extent extent;

    /** Where its subtree's quads began among its parent's, and their number. A {@link Crowd} has its own record. */
    int firstQuad;

    int quadCount;

    /** The number that it drew itself, if it has children. */
    int ownQuadCount;
}
