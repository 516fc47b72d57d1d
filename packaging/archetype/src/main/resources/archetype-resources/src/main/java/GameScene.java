package ${package};

import static org.copra2d.action.Actions.jumpTo;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;

import org.copra2d.asset.Assets;
import org.copra2d.math.Color;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** A coconut hops about the beach, and each click on it scores a point. Positions are in points, and y is up. */
public final class GameScene extends Scene {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;
    private static final float GROUND = 120;

    private final Sprite coconut;
    private final Label label = new Label("Catch the coconut!", 48);
    private int score;

    public GameScene(Assets assets) {
        Sprite beach = new Sprite(assets.texture("beach.png"));
        beach.setPosition(WIDTH / 2f, HEIGHT / 2f);
        addChild(beach);

        coconut = new Sprite(assets.texture("coconut.png"));
        coconut.setPosition(WIDTH / 2f, GROUND);
        coconut.listeners().onTap(this::caught);
        addChild(coconut);

        label.setPosition(WIDTH / 2f, HEIGHT - 70);
        label.enableOutline(Color.rgb(0x3B2A5A), 3);
        addChild(label);

        schedule(this::hop, 1.5);
    }

    /** The timer calls this every 1.5 seconds. */
    private void hop(float dt) {
        float x = getDirector().getRandom().nextFloat(100, WIDTH - 100);
        float turn = x > coconut.getPositionX() ? 360 : -360;
        coconut.runAction(spawn(jumpTo(0.8, x, GROUND, 200, 1), rotateBy(0.8, turn)));
    }

    private void caught() {
        score++;
        label.setString("Score " + score);
        getDirector().getAudio().playEffect("pop.wav");
        coconut.runAction(sequence(scaleTo(0.05, 1.3f), scaleTo(0.15, 1)));
    }

    Sprite coconut() {
        return coconut;
    }

    int score() {
        return score;
    }
}
