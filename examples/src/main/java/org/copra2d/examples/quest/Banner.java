package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.scaleTo;

import org.copra2d.action.Easing;
import org.copra2d.math.Color;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;

/** A heading and a line of text on a dark band, across the lower part of the screen. */
final class Banner extends LayerColor {
    Banner(Art art, String heading, Color color, String text) {
        super(Art.INK.withAlpha(200), Quest.WIDTH, 48);
        setPositionY(22);
        Label large = art.label(heading, color, Quest.WIDTH / 2f, 31);
        large.runAction(scaleTo(0.3, 2).ease(Easing.BACK_OUT));
        addChild(large);
        addChild(art.label(text, Art.CREAM, Quest.WIDTH / 2f, 12));
    }
}
