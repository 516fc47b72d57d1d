package org.copra2d.sprite;

import java.util.Objects;
import org.copra2d.math.Color;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Layer;

/** A layer that is filled with its node's colour and opacity, so that it can be tinted and faded like any node. */
public class LayerColor extends Layer {
    private BlendMode blendMode = BlendMode.NORMAL;

    /** Makes a layer that takes the size of the visible region. The colour's alpha becomes the opacity. */
    public LayerColor(Color color) {
        setColor(Objects.requireNonNull(color, "color is null"));
        setOpacity(color.alpha());
    }

    /** Makes a layer of a given size in points. The colour's alpha becomes the opacity. */
    public LayerColor(Color color, float width, float height) {
        this(color);
        setContentSize(width, height);
    }

    /** Returns the blend mode, which starts as {@link BlendMode#NORMAL}. */
    public BlendMode getBlendMode() {
        return blendMode;
    }

    /** Sets how the colour is combined with what is below it. */
    public void setBlendMode(BlendMode mode) {
        checkThread();
        blendMode = Objects.requireNonNull(mode, "mode is null");
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.setBlendMode(blendMode);
        canvas.fillRect(0, 0, getWidth(), getHeight(), Color.WHITE);
    }
}
