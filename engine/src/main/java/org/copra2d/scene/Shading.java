package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.render.Renderer;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Shader;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/** Gives nodes their shaders, and sets the canvas up for them. One that is refused is reported and left out. */
final class Shading {
    private static final int OPAQUE = 255;

    private final Renderer renderer;
    private final Faults faults;

    Shading(Renderer renderer, Faults faults) {
        this.renderer = renderer;
        this.faults = faults;
    }

    static void setOwn(Node node, @Nullable Shader shader) {
        if (shader != node.getShader()) {
            Extras.of(node).shader = shader;
            Flags.set(node, Flags.SHADED, shader != null);
            Flags.redrawn(node);
        }
    }

    static void setForTree(Node node, @Nullable Shader shader) {
        if (shader != node.getTreeShader()) {
            Extras.of(node).treeShader = shader;
            Flags.set(node, Flags.WRAPS, (kindOf(node) & Flags.WRAPS) != 0);
            Flags.redrawn(node);
            Flags.reshaped(node);
        }
    }

    /** Returns {@link Flags#LIVE} and {@link Flags#WRAPS}, as they hold for a node's class and its tree's shader. */
    static int kindOf(Node node) {
        return Overrides.flagsOf(node) | (node.extras != null && node.extras.treeShader != null ? Flags.WRAPS : 0);
    }

    /** Follows the measuring of a shaded node's plain drawing. A margin changes without notice, so it has no bounds. */
    static void measured(Node node, Extent extent, boolean cached) {
        Extras extras = Extras.of(node);
        extras.drawsOnePicture = cached && extent.ownQuads == 1;
        if (requireNonNull(extras.shader).hasMargin() && !extent.own.isEmpty()) {
            extent.own.setEndless();
        }
    }

    /** Comes before a shaded node's draw. A margin goes round the whole drawing, and not round each of its pieces. */
    void beginOwn(Node node) {
        Extras extras = Extras.of(node);
        Shader shader = requireNonNull(extras.shader);
        boolean onePicture = extras.drawsOnePicture && (node.flags & Flags.OWN) == 0;
        begin(node, shader, shader.getMargin() > 0 && !onePicture);
    }

    /** Has all that follows, until the canvas's passes are ended, shaded as one picture. */
    void beginPicture(Object owner, Shader shader) {
        renderer.canvas().setBlendMode(BlendMode.NORMAL);
        begin(owner, shader, true);
    }

    private void begin(Object owner, Shader shader, boolean grouped) {
        Canvas canvas = renderer.canvas();
        try {
            canvas.setShader(shader);
            if (grouped && !renderer.isMasking()) {
                canvas.beginGroup(OPAQUE);
            }
        } catch (IllegalStateException | IllegalArgumentException refused) {
            faults.report(owner, "shader", refused);
        }
    }
}
