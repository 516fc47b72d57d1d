package org.copra2d.scene;

import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** How a node is drawn, apart from where. A change to its own look is followed by {@link Node#looksChanged}. */
final class Look {
    boolean visible = true;
    int argb = 0xFFFFFFFF;

    /** The parts of {@link #argb} that children inherit. The visitor reads it in every frame. */
    int cascadeMask;

    BlendMode blendMode = BlendMode.NORMAL;
    float globalZ;

    /** If it is set, all that {@link Node#draw} does is to stretch this over the content, mirrored or not. */
    @Nullable
    SpriteFrame picture;

    boolean mirroredX;
    boolean mirroredY;
}
