package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.Sprite;
import org.copra2d.transition.Transitions;

/** The game's name and its controls, one key press away from playing. */
final class TitleScene extends Scene {
    TitleScene(Arcade arcade, Art art, Sky sky) {
        addChild(sky);

        Sprite logo = art.sprite("logo.png");
        logo.setPosition(WIDTH / 2f, 520);
        Action rise = moveBy(2, 0, 10).ease(Easing.SINE_IN_OUT);
        logo.runAction(repeatForever(sequence(rise, rise.reverse())));
        addChild(logo);

        addChild(new Ship(art, shot -> {}));
        addChild(Prompt.toStart(() -> getDirector().replaceScene(arcade.newGame(), Transitions.crossFade(0.4))));
    }
}
