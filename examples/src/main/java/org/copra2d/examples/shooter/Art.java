package org.copra2d.examples.shooter;

import org.copra2d.asset.Assets;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.math.Color;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Texture;
import org.copra2d.sprite.Animation;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** The palette, and sprites and animations by name. {@code MakeAssets}, among the tests, draws the pictures. */
final class Art {
    static final Color NIGHT = Color.rgb(0x070920);
    static final Color MIST = Color.rgb(0x9FB0DC);
    static final Color CYAN = Color.rgb(0x4DE3FF);
    static final Color MINT = Color.rgb(0x5CFFC0);
    static final Color GOLD = Color.rgb(0xFFD25A);
    static final Color FIRE = Color.rgb(0xFF7A30);
    static final Color PINK = Color.rgb(0xFF4F9A);

    /** An action is a recipe, so one serves every sprite that runs it. */
    final Animation flame;

    final Animation blast;
    final Texture nebula;
    private final SpriteSheet sheet;

    Art(Assets assets) {
        // Two pixels to a point keep the pictures sharp in a larger window.
        assets.setDefaultDensity(2);
        sheet = assets.spriteSheet("shooter/sprites.plist");
        nebula = assets.texture("shooter/nebula.jpg");
        flame = new Animation(sheet.frames("flame-"), 0.04);
        blast = new Animation(sheet.frames("blast-"), 0.045);
    }

    Sprite sprite(String frame) {
        return new Sprite(sheet.frame(frame));
    }

    /** Makes a sprite that adds its light to whatever is behind it. */
    Sprite light(String frame, Color tint) {
        Sprite light = sprite(frame);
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
