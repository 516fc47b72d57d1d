package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.fadeIn;
import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.action.Easing;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.math.Color;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;
import org.copra2d.text.TextAlignment;

/** A message over the whole screen, which goes away when the player answers it. */
final class Prompt extends LayerColor {
    private static final String CONTROLS =
            "Arrows or WASD to fly  ·  Space to fire  ·  P to pause\nor drag with the mouse";

    private final Runnable answered;

    private Prompt(int shade, String heading, String detail, String invitation, Runnable answered) {
        super(Art.NIGHT.withAlpha(0));
        this.answered = answered;
        runAction(fadeTo(0.25, shade));

        Label headline = Art.heading(heading, Color.WHITE, 420);
        headline.setScale(0.7f);
        headline.runAction(scaleTo(0.3, 1).ease(Easing.BACK_OUT));
        addChild(headline);

        Label call = Art.label(invitation, 24, Art.CYAN, WIDTH / 2f, 350);
        call.runAction(repeatForever(sequence(fadeTo(0.7, 110), fadeIn(0.7))));
        addChild(call);

        Label details = Art.label(detail, 17, Art.MIST, WIDTH / 2f, 290);
        details.setAlignment(TextAlignment.CENTER);
        addChild(details);

        listeners().onTap(this::answer);
        listeners().on(GamepadEvent.Pressed.class, event -> answerIf(event.button() == GamepadButton.SOUTH));
        listeners().onKeyPressed(key -> answerIf(key == Key.ENTER || key == Key.KEYPAD_ENTER || key == Key.SPACE));
    }

    static Prompt toStart(Runnable start) {
        return new Prompt(0, "", CONTROLS, "Press Enter to play", start);
    }

    static Prompt toPlayAgain(int score, int best, Runnable restart) {
        String result = "Score " + score + "\nBest " + best;
        return new Prompt(170, "GAME OVER", result, "Press Enter to play again", restart);
    }

    /** Does what the player's answer does. Leaving the scene silences the listeners, so none can answer again. */
    void answer() {
        removeFromParent();
        answered.run();
    }

    private void answerIf(boolean meant) {
        if (meant) {
            answer();
        }
    }
}
