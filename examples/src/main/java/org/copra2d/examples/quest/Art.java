package org.copra2d.examples.quest;

import org.copra2d.action.Action;
import org.copra2d.asset.Assets;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.math.Color;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.sprite.Animation;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.BitmapFont;
import org.copra2d.text.Label;

/** The palette, and sprites and animations by their tags. {@code MakeAssets}, among the tests, draws the pictures. */
final class Art {
    static final Color INK = Color.rgb(0x2A1F33);
    static final Color CREAM = Color.rgb(0xFFF8E8);
    static final Color GOLD = Color.rgb(0xFFDB5E);
    static final Color RED = Color.rgb(0xE5483F);

    final Assets assets;
    final Effects effects;
    private final SpriteSheet sheet;
    private final BitmapFont font;

    Art(Assets assets) {
        this.assets = assets;
        sheet = assets.spriteSheet("quest/sprites.json");
        sheet.getTexture().setFilter(TextureFilter.NEAREST);
        Texture letters = assets.texture("quest/font.png");
        letters.setFilter(TextureFilter.NEAREST);
        font = BitmapFont.ofGrid(letters, 7, 8, ' ');
        effects = new Effects(sheet);
    }

    Action once(String tag) {
        return Animation.of(sheet.tag(tag));
    }

    Action loop(String tag) {
        return Animation.loop(sheet.tag(tag));
    }

    /** Makes a sprite that shows a tag's first frame. */
    Sprite still(String tag, float x, float y) {
        Sprite sprite = new Sprite(sheet.frame(tag + "-0"));
        sprite.setPosition(x, y);
        return sprite;
    }

    /** Makes a sprite that plays a tag for ever. */
    Sprite animated(String tag, float x, float y) {
        Sprite sprite = still(tag, x, y);
        sprite.runAction(loop(tag));
        return sprite;
    }

    /** The font has capitals and digits. Neighbours share a pixel of their outlines. */
    Label label(String text, Color color, float x, float y) {
        Label label = new Label(text, font);
        label.setLetterSpacing(-1);
        label.setColor(color);
        label.setPosition(x, y);
        return label;
    }
}
