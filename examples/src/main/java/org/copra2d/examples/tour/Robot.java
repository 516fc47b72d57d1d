package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.show;
import static org.copra2d.examples.tour.Theme.BAND;
import static org.copra2d.examples.tour.Theme.CONTENT;
import static org.copra2d.examples.tour.Theme.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.math.Vec2;
import org.copra2d.sprite.DrawNode;

/** Stands in for the user during autoplay. It collects steps, and once it is in the scene injects them as input. */
final class Robot extends DrawNode {
    private final List<Action> steps = new ArrayList<>();

    Robot() {
        List<Vec2> arrow = List.of(Vec2.ZERO, new Vec2(0, -22), new Vec2(6, -16), new Vec2(15, -16));
        drawPolygon(arrow, 3, BAND);
        drawSolidPolygon(arrow, TEXT);
        setPosition(CONTENT.center());
        setVisible(false);
    }

    @Override
    public void onEnter() {
        runAction(sequence(steps));
        scheduleUpdate();
    }

    @Override
    public void update(float dt) {
        if (isVisible()) {
            inject(new MouseEvent.Moved(getPosition()));
        }
    }

    /** Moves the pointer to a place on a card's stage, in half a second. */
    Robot point(Card card, float x, float y) {
        Vec2 place = card.stage.convertToWorldSpace(new Vec2(x, y));
        return then(show(), moveTo(0.5, place).ease(Easing.SINE_IN_OUT));
    }

    Robot press() {
        return then(send(() -> new MouseEvent.Pressed(MouseButton.LEFT, getPosition())));
    }

    Robot release() {
        return then(send(() -> new MouseEvent.Released(MouseButton.LEFT, getPosition())));
    }

    Robot click() {
        return press().release();
    }

    Robot scroll(int notches) {
        return then(repeat(
                sequence(send(() -> new MouseEvent.Scrolled(0, 1, getPosition())), delayTime(0.1)), notches));
    }

    Robot hold(Key key, double seconds) {
        return then(send(() -> new KeyEvent.Pressed(key)), delayTime(seconds), send(() -> new KeyEvent.Released(key)));
    }

    Robot type(String text) {
        text.codePoints()
                .forEach(letter -> then(send(() -> new TextEvent(Character.toString(letter))), delayTime(0.15)));
        return this;
    }

    Robot rest(double seconds) {
        return then(delayTime(seconds));
    }

    private Robot then(Action... actions) {
        steps.add(sequence(actions));
        return this;
    }

    private Action send(Supplier<InputEvent> event) {
        return callFunc(() -> inject(event.get()));
    }

    private void inject(InputEvent event) {
        getDirector().getInput().inject(event);
    }
}
