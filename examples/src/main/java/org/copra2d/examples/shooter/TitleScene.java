package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.Sprite;

/** The game's name, its menu and its controls. Play has the focus, so the game is one key press away. */
final class TitleScene extends Scene {
    private static final String CONTROLS = "Fly with the arrows, WASD or the mouse  ·  Space fires  ·  P pauses";

    TitleScene(Arcade arcade, Sky sky) {
        Art art = arcade.art();
        addChild(sky);

        Sprite logo = art.sprite("logo.png");
        logo.setPosition(WIDTH / 2f, 570);
        Action rise = moveBy(2, 0, 10).ease(Easing.SINE_IN_OUT);
        logo.runAction(repeatForever(sequence(rise, rise.reverse())));
        addChild(logo);

        addChild(new Ship(art, shot -> {}));
        addChild(Art.label(CONTROLS, 14, Art.MIST, WIDTH / 2f, 30));
        addChild(new HighScore(arcade.saved(), 500));
        addChild(new Choices(arcade, 335)
                .button("Play", arcade::play)
                .soundToggle()
                .button(
                        "Full screen",
                        () -> getDirector().setFullScreen(!getDirector().isFullScreen()))
                .button("Quit", () -> getDirector().end()));
    }
}
