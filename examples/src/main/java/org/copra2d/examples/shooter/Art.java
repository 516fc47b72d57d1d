package org.copra2d.examples.shooter;

import org.copra2d.asset.Assets;
import org.copra2d.math.Color;
import org.copra2d.render.BlendMode;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** The palette, and sprites by name. {@code DrawArt}, among the tests, draws the pictures. */
final class Art {
    static final Color NIGHT = Color.rgb(0x070920);
    static final Color MIST = Color.rgb(0x9FB0DC);
    static final Color CYAN = Color.rgb(0x4DE3FF);
    static final Color MINT = Color.rgb(0x5CFFC0);
    static final Color GOLD = Color.rgb(0xFFD25A);
    static final Color FIRE = Color.rgb(0xFF7A30);
    static final Color PINK = Color.rgb(0xFF4F9A);

    /** The pictures have this many pixels to a point, so that they stay sharp in a larger window. */
    private static final int DENSITY = 2;

    private final Assets assets;

    Art(Assets assets) {
        this.assets = assets;
    }

    Sprite sprite(String file) {
        Sprite sprite = new Sprite(assets.texture("shooter/" + file));
        sprite.setContentSize(sprite.getWidth() / DENSITY, sprite.getHeight() / DENSITY);
        return sprite;
    }

    /** Makes a sprite that adds its light to whatever is behind it. */
    Sprite light(String file, Color tint) {
        Sprite light = sprite(file);
        light.setBlendMode(BlendMode.ADDITIVE);
        light.setColor(tint);
        return light;
    }

    static Label label(String text, float size, Color color, float x, float y) {
        Label label = new Label(text, size);
        label.setColor(color);
        label.setPosition(x, y);
        return label;
    }

    /** Makes a large, centred label that leans as the logo does. */
    static Label heading(String text, Color color, float y) {
        Label heading = label(text, 52, color, Shooter.WIDTH / 2f, y);
        heading.setSkew(11, 0);
        return heading;
    }
}
