package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.catmullRomTo;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;

import java.util.List;
import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerGradient;
import org.copra2d.sprite.Sprite;

/** The game's name and its controls, over a slow flight along the island's road. */
final class TitleScene extends Scene {
    TitleScene(Story story) {
        Art art = story.art;
        Island island = new Island(art);
        List<Vec2> route = island.map.getObject("route").getPoints();
        Node guide = new Node();
        guide.setPosition(route.get(0));
        Action flight = catmullRomTo(150, route);
        guide.runAction(repeatForever(sequence(flight, flight.reverse())));
        island.addChild(guide);
        island.getCamera().follow(guide);
        island.getCamera().setSmoothing(1);
        addChild(island);
        addChild(new LayerGradient(Art.INK.withAlpha(170), Art.INK.withAlpha(0)));

        Sprite logo = art.still("logo", Quest.WIDTH / 2f, 160);
        Action rise = moveBy(1.6, 0, 4).ease(Easing.SINE_IN_OUT);
        logo.runAction(repeatForever(sequence(rise, rise.reverse())));
        art.effects.fire.withArea(logo.getWidth() - 10, 20).withRate(120).playAt(this, Quest.WIDTH / 2f, 170);
        addChild(logo);

        addChild(new Banner(art, "PRESS SPACE", Art.GOLD, "ARROWS OR WASD TO WALK, SPACE TO SWING, P TO PAUSE"));
        Controls.onAction(this, story::play);
    }
}
