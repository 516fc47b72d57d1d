package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.CORAL;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.TEXT;
import static org.copra2d.examples.tour.Theme.box;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;

import org.copra2d.effect.ClippingNode;
import org.copra2d.effect.ClippingRectangleNode;
import org.copra2d.effect.MotionStreak;
import org.copra2d.effect.RenderTexture;
import org.copra2d.math.Rect;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerRadialGradient;
import org.copra2d.sprite.Sprite;

/** Clipping, drawing into a texture, a streak and a radial gradient. */
final class MasksPage extends Page {
    private final Texture fish;
    private final Card coarse;

    MasksPage(Texture fish) {
        super("Masks and targets", "Nodes can be clipped to a rectangle or a stencil, or drawn into a texture.", 3, 2);
        this.fish = fish;

        Node window = card("new ClippingRectangleNode(rect)")
                .add(new ClippingRectangleNode(new Rect(-70, -50, 140, 100)), 0, 0);
        put(window, box(300, 300, Theme.LINE), 0, 0);
        swim(put(window, new Sprite(fish), -80, 0));

        ClippingNode letters = card("new ClippingNode(label)").add(new ClippingNode(label("Copra", 90, TEXT)), 0, 0);
        letters.setAlphaThreshold(0.5f);
        put(letters, box(300, 300, TEAL), 0, 0);
        swim(put(letters, dot(60, CORAL), -80, 0));

        Node hole = dot(40, TEXT);
        hole.setPositionX(-80);
        swim(hole);
        ClippingNode sheet = card("setInverted(true)").add(new ClippingNode(hole), 0, 0);
        sheet.setInverted(true);
        put(sheet, box(280, 130, AMBER), 0, 0);

        coarse = card("new RenderTexture(director, 200, 160, 0.2f)");

        Node arm = card("new MotionStreak(0.8, 24)").add(new Node(), 0, 0);
        MotionStreak streak = put(arm, new MotionStreak(0.8, 24), 70, 0);
        streak.setColor(TEAL);
        streak.setTapered(true);
        arm.runAction(repeatForever(rotateBy(1.2, 360)));

        Node glow = new LayerRadialGradient(AMBER, CORAL.withAlpha(0), 95);
        glow.setContentSize(190, 190);
        card("new LayerRadialGradient(start, end, 95)").add(glow, -95, -95);
    }

    @Override
    public void onEnter() {
        RenderTexture blocks = coarse.add(new RenderTexture(getDirector(), 200, 160, 0.2f), -100, -80);
        blocks.getTexture().setFilter(TextureFilter.NEAREST);
        put(blocks, new Sprite(fish), 100, 80).runAction(repeatForever(rotateBy(6, 360)));
    }

    private static void swim(Node node) {
        node.runAction(repeatForever(sequence(moveBy(2, 160, 0), moveBy(2, -160, 0))));
    }
}
