package org.copra2d.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Input;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.Test;

/** Input that begins before a modal menu opens, or goes on after it has closed. Each of its buttons closes it. */
class ModalInputTest {
    private static final Vec2 ON_MIDDLE = new Vec2(200, 200);

    private final Director director = Director.headless();
    private final Input input = director.getInput();
    private final Scene scene = new Scene();
    private final Menu dialog = new Menu();
    private final List<Button> buttons = new ArrayList<>();
    private final List<InputEvent> polled = new ArrayList<>();
    private final List<InputEvent> heard = new ArrayList<>();

    ModalInputTest() {
        for (int i = 0; i < 3; i++) {
            Node look = new Node();
            look.setContentSize(100, 20);
            buttons.add(new Button(look, dialog::removeFromParent));
            dialog.addChild(buttons.get(i));
        }
        dialog.alignItemsVertically(10);
        dialog.setPosition(ON_MIDDLE);
        dialog.setModal(true);
        scene.schedule(dt -> polled.addAll(input.getEvents()));
        scene.timers().scheduleFixedUpdate(dt -> polled.addAll(input.getEvents()), 0);
        scene.listeners().on(InputEvent.class, heard::add);
        director.runWithScene(scene);
        send();
    }

    private void send(InputEvent... events) {
        List.of(events).forEach(input::inject);
        director.mainLoop(1 / 60.0);
    }

    @Test
    void pollingMissesTheKeyThatClosedItUntilThatIsPressedAgain() {
        scene.addChild(dialog);
        send(new KeyEvent.Pressed(Key.SPACE));
        assertThat(dialog.isRunning()).isFalse();
        assertThat(input.wasKeyPressed(Key.SPACE)).isFalse();
        assertThat(input.isKeyDown(Key.SPACE)).isFalse();
        send(new KeyEvent.Repeated(Key.SPACE), new KeyEvent.Released(Key.SPACE));
        assertThat(polled).isEmpty();
        send(new KeyEvent.Pressed(Key.SPACE));
        assertThat(input.wasKeyPressed(Key.SPACE)).isTrue();
        assertThat(input.isKeyDown(Key.SPACE)).isTrue();
    }

    @Test
    void theGameMissesTheButtonsSticksAndFingersThatItTook() {
        scene.addChild(dialog);
        scene.listeners().onMouseAfterTouch(heard::add);
        send(
                new MouseEvent.Pressed(MouseButton.LEFT, Vec2.ZERO),
                new TouchEvent(Phase.BEGAN, 4, Vec2.ZERO),
                new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_Y, 1),
                new GamepadEvent.Pressed(0, GamepadButton.SOUTH));
        assertThat(dialog.isRunning()).isFalse();
        assertThat(input.isButtonDown(MouseButton.LEFT)).isFalse();
        assertThat(input.isButtonDown(0, GamepadButton.SOUTH)).isFalse();
        assertThat(input.getAxis(0, GamepadAxis.LEFT_Y)).isZero();
        assertThat(input.getTouches()).isEmpty();
        assertThat(heard).isEmpty();
        send(new TouchEvent(Phase.ENDED, 4, Vec2.ZERO), new MouseEvent.Released(MouseButton.LEFT, Vec2.ZERO));
        assertThat(polled).isEmpty();
        send(new TouchEvent(Phase.BEGAN, 4, Vec2.ZERO), new MouseEvent.Pressed(MouseButton.LEFT, Vec2.ZERO));
        assertThat(input.getTouches()).hasSize(2);
    }

    @Test
    void aKeyOfTheDialogsOwnThatClosesItGoesNoFurtherAndItsListenerSeesWhatIsHeld() {
        dialog.listeners().onKeyPressed(Key.W, () -> {
            if (input.isKeyDown(Key.LEFT_SHIFT)) {
                dialog.removeFromParent();
            }
        });
        scene.addChild(dialog);
        send(new KeyEvent.Pressed(Key.LEFT_SHIFT), new KeyEvent.Pressed(Key.W));
        assertThat(dialog.isRunning()).isFalse();
        assertThat(heard).isEmpty();
        assertThat(polled).isEmpty();
    }

    @Test
    void theChosenItemLooksPressedForAsLongAsItsKeyIsDown() {
        Button stays = new Button(new Node(), () -> {});
        dialog.addChild(stays);
        dialog.setFocus(stays);
        scene.addChild(dialog);
        send(new KeyEvent.Pressed(Key.ENTER));
        assertThat(stays.getState()).isEqualTo(MenuItem.State.PRESSED);
        send(new KeyEvent.Released(Key.ENTER));
        assertThat(stays.getState()).isEqualTo(MenuItem.State.FOCUSED);
    }

    @Test
    void aKeyOrStickThatWasHeldBeforeItOpenedMovesNoFocus() {
        send(new KeyEvent.Pressed(Key.DOWN), new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_Y, -0.9f));
        scene.addChild(dialog);
        send(new KeyEvent.Repeated(Key.DOWN), new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_Y, -0.95f));
        assertThat(dialog.getFocus()).isSameAs(buttons.get(0));
        send(new KeyEvent.Released(Key.DOWN));
        assertThat(input.isKeyDown(Key.DOWN)).isFalse();
        send(new KeyEvent.Pressed(Key.DOWN), new KeyEvent.Repeated(Key.DOWN));
        assertThat(dialog.getFocus()).isSameAs(buttons.get(2));

        dialog.removeFromParent();
        send(new KeyEvent.Released(Key.DOWN), new KeyEvent.Pressed(Key.DOWN));
        scene.addChild(dialog);
        send(new KeyEvent.Repeated(Key.DOWN));
        assertThat(dialog.getFocus()).isSameAs(buttons.get(2));
    }
}
