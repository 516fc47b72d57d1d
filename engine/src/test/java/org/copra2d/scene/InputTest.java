package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.copra2d.event.Listener;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Input;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.ui.Menu;
import org.junit.jupiter.api.Test;

/** Keys, the mouse, text, gamepads and the window. */
class InputTest extends DirectorFixture {
    private final Input input = director.getInput();

    private void send(InputEvent... events) {
        List.of(events).forEach(input::inject);
        frames(1);
    }

    @Test
    void aKeyIsHeardOnceEachWayAndCanBeAskedAbout() {
        scene.listeners().onKeyPressed(key -> log.add("down:" + key + ":" + input.isKeyDown(key)));
        scene.listeners().onKeyReleased(key -> log.add("up:" + key));
        send(new KeyEvent.Pressed(Key.A), new KeyEvent.Repeated(Key.A), new KeyEvent.Pressed(Key.A));
        assertThat(input.isKeyDown(Key.A)).isTrue();
        send(new KeyEvent.Released(Key.A), new KeyEvent.Released(Key.B));
        logged("down:A:true up:A");
        assertThat(input.isKeyDown(Key.A)).isFalse();
    }

    @Test
    void oneKeyCanBeListenedForButNotAsIfItWereAnEvent() {
        scene.listeners().onKeyPressed(Key.P, () -> log.add("pause"));
        send(new KeyEvent.Pressed(Key.O), new KeyEvent.Pressed(Key.P));
        logged("pause");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scene.listeners().on(Key.P, () -> {}))
                .withMessageContaining("onKeyPressed");
    }

    @Test
    void aPressShorterThanAFrameIsSeenInThatFrameOnly() {
        send(new KeyEvent.Pressed(Key.SPACE), new KeyEvent.Released(Key.SPACE));
        assertThat(input.wasKeyPressed(Key.SPACE)).isTrue();
        send();
        assertThat(input.wasKeyPressed(Key.SPACE)).isFalse();
    }

    @Test
    void aKeyReleasedWhileTheSceneIsPausedReadsAsUp() {
        send(new KeyEvent.Pressed(Key.LEFT));
        scene.pauseTree();
        director.pause();
        send(new KeyEvent.Released(Key.LEFT));
        assertThat(input.isKeyDown(Key.LEFT)).isFalse();
    }

    @Test
    void losingTheFocusReleasesKeysAndButtonsAndPressesNoButton() {
        scene.listeners().onTap(() -> log.add("tapped"));
        send(new KeyEvent.Pressed(Key.W), new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(3, 4)));
        scene.listeners()
                .on(InputEvent.class, event -> log.add("" + event.getClass().getSimpleName()));

        send(new WindowEvent.FocusChanged(false), new KeyEvent.Released(Key.W));

        logged("Released Released FocusChanged");
        assertThat(input.isKeyDown(Key.W) || input.isButtonDown(MouseButton.LEFT) || input.hasFocus())
                .isFalse();
        assertThat(input.getMouseLocation()).isEqualTo(new Vec2(3, 4));
    }

    @Test
    void theFocusNeverResumesAPausedGame() {
        scene.busy().pauseTree();
        send(new WindowEvent.FocusChanged(false));
        send(new WindowEvent.FocusChanged(true));
        logged("");
    }

    @Test
    void textInputIsOnOnlyWhileSomebodyListensForTextOrForASupertype() {
        Listener forAll = scene.listeners().on(InputEvent.class, event -> {});
        send();
        assertThat(platform.textInput).isTrue();
        forAll.remove();
        Menu dialog = new Menu();
        dialog.setModal(true);
        scene.addChild(dialog, -1);
        send();
        assertThat(platform.textInput).isFalse();
        Probe field = add("field");
        field.listeners().on(TextEvent.class, event -> log.add(event.text()));
        send(new TextEvent("定时器"));
        logged("定时器");
        assertThat(platform.textInput).isTrue();
        field.pause();
        send();
        assertThat(platform.textInput).isFalse();
    }

    @Test
    void anUnpluggedGamepadLetsGoOfEverything() {
        scene.listeners().on(GamepadEvent.Released.class, event -> log.add("" + event.button()));
        send(
                new GamepadEvent.Connected(1, "pad"),
                new GamepadEvent.Pressed(1, GamepadButton.SOUTH),
                new GamepadEvent.AxisMoved(1, GamepadAxis.LEFT_Y, -0.5f));
        assertThat(input.getGamepads()).containsExactly(1);
        assertThat(input.isButtonDown(1, GamepadButton.SOUTH)).isTrue();
        assertThat(input.getAxis(1, GamepadAxis.LEFT_Y)).isEqualTo(-0.5f);

        send(new GamepadEvent.Disconnected(1));

        logged("SOUTH");
        assertThat(input.getGamepads()).isEmpty();
        assertThat(input.getAxis(1, GamepadAxis.LEFT_Y)).isZero();
    }

    @Test
    void closingTheWindowEndsTheDirectorUnlessAListenerObjects() {
        scene.listeners()
                .on(WindowEvent.CloseRequested.class, event -> scene.listeners().stopPropagation());
        send(new WindowEvent.CloseRequested());
        send();
        assertThat(director.hasEnded()).isFalse();
        scene.listeners().removeAll();
        send(new WindowEvent.CloseRequested());
        send();
        assertThat(director.hasEnded()).isTrue();
    }

    @Test
    void whatAListenerInjectsWaitsForTheNextFrame() {
        scene.listeners().on(TextEvent.class, event -> {
            log.add(event.text());
            input.inject(event);
        });
        send(new TextEvent("echo"));
        frame("echo echo");
    }

    @Test
    void aFloodOfInjectedEventsIsRefused() {
        TextEvent event = new TextEvent("x");
        for (int i = 0; i < Input.MAX_WAITING_EVENTS; i++) {
            input.inject(event);
        }
        assertThatIllegalStateException().isThrownBy(() -> input.inject(event)).withMessageContaining("limit");
    }
}
