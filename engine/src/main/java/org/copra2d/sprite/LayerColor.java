package org.copra2d.sprite;

import java.util.Objects;
import org.copra2d.math.Color;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Layer;
import org.copra2d.scene.Retained;

/** A layer that is filled with its node's colour and opacity, so that it can be tinted and faded like any node. */
public class LayerColor extends Layer {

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

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        canvas.fillRect(0, 0, super.getWidth(), super.getHeight(), Color.WHITE);
    }
}
