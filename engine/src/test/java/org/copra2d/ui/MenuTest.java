package org.copra2d.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.text.Label;
import org.copra2d.ui.MenuItem.State;
import org.junit.jupiter.api.Test;

/** A column of three buttons of 100 by 20 around (200, 200), 10 apart. */
class MenuTest {
    private static final Vec2 ON_A = new Vec2(200, 230);
    private static final Vec2 ON_B = new Vec2(200, 200);
    private static final Vec2 BESIDE = new Vec2(260, 200);

    private final List<String> log = new ArrayList<>();
    private final Director director = Director.headless();
    private final Scene scene = new Scene();
    private final Button a = button("a");
    private final Button b = button("b");
    private final Button c = button("c");
    private final Menu menu = new Menu(a, b, c);

    MenuTest() {
        menu.alignItemsVertically(10);
        menu.setPosition(200, 200);
        scene.addChild(menu);
        scene.listeners().onKeyPressed(key -> log.add("game:" + key));
        scene.listeners().onTouch(touch -> !log.add("game:touch"));
        director.runWithScene(scene);
        send();
    }

    private static Node look() {
        Node look = new Node();
        look.setContentSize(100, 20);
        return look;
    }

    private Button button(String name) {
        Button button = new Button(look(), () -> log.add(name));
        button.setName(name);
        return button;
    }

    private void send(InputEvent... events) {
        List.of(events).forEach(director.getInput()::inject);
        director.mainLoop(0);
    }

    private void keys(Key... keys) {
        for (Key key : keys) {
            send(new KeyEvent.Pressed(key), new KeyEvent.Released(key));
        }
    }

    private void click(Vec2 at) {
        send(new MouseEvent.Pressed(MouseButton.LEFT, at), new MouseEvent.Released(MouseButton.LEFT, at));
    }

    @Test
    void itemsAreLinedUpAroundTheMenusPosition() {
        assertThat(a.getBoundingBox()).isEqualTo(new Rect(-50, 20, 100, 20));
        assertThat(c.getBoundingBox()).isEqualTo(new Rect(-50, -40, 100, 20));
        a.setScale(2);
        menu.alignItemsHorizontally(0);
        assertThat(a.getBoundingBox()).isEqualTo(new Rect(-200, -20, 200, 40));
        assertThat(c.getBoundingBox()).isEqualTo(new Rect(100, -10, 100, 20));
    }

    @Test
    void addingToAMenuWithNothingToFocusLooksAtNoOtherItem() {
        int[] looks = {0};
        Menu locked = new Menu() {
            @Override
            public Node getChildAt(int index) {
                looks[0]++;
                return super.getChildAt(index);
            }
        };
        for (int i = 0; i < 100; i++) {
            Button level = button("level");
            level.setEnabled(false);
            locked.addChild(level);
        }
        assertThat(looks[0]).isZero();

        MenuItem opened = (MenuItem) locked.getChildAt(40);
        opened.setEnabled(true);
        assertThat(opened.getState()).isEqualTo(State.FOCUSED);
    }

    @Test
    void aClickActsOnceAndIsKeptFromTheGame() {
        click(ON_B);
        click(BESIDE);
        assertThat(log).containsExactly("b", "game:touch");
    }

    @Test
    void aButtonIsPressedOnlyWhileTheFingerIsOnIt() {
        send(new TouchEvent(Phase.BEGAN, 0, ON_B));
        assertThat(b.getState()).isEqualTo(State.PRESSED);
        send(new TouchEvent(Phase.MOVED, 0, BESIDE));
        assertThat(b.getState()).isEqualTo(State.FOCUSED);
        send(new TouchEvent(Phase.ENDED, 0, BESIDE));
        assertThat(log).isEmpty();
    }

    @Test
    void twoFingersMakeOneClick() {
        send(new TouchEvent(Phase.BEGAN, 0, ON_B), new TouchEvent(Phase.BEGAN, 1, ON_B));
        send(new TouchEvent(Phase.ENDED, 0, ON_B), new TouchEvent(Phase.ENDED, 1, ON_B));
        assertThat(log).containsExactly("b");
    }

    @Test
    void aButtonThatIsPausedWhilePressedLetsGoAndWorksAfterwards() {
        send(new TouchEvent(Phase.BEGAN, 0, ON_B));
        menu.pauseTree();
        assertThat(b.getState()).isNotEqualTo(State.PRESSED);
        menu.resumeTree();
        send(new TouchEvent(Phase.ENDED, 0, ON_B));
        click(ON_B);
        assertThat(log).containsExactly("b");
    }

    @Test
    void aDisabledButtonDoesNothingSwallowsClicksAndIsSkipped() {
        b.setEnabled(false);
        click(ON_B);
        b.activate();
        keys(Key.DOWN, Key.ENTER);
        assertThat(log).containsExactly("c");
        assertThat(b.getState()).isEqualTo(State.DISABLED);
    }

    @Test
    void aStateShowsItsOwnLookOrThePlainOneChanged() {
        Node plain = look();
        Node pressed = look();
        Button button = new Button(plain, () -> {}).setLook(State.PRESSED, pressed);
        button.setPosition(500, 500);
        scene.addChild(button);
        send(new MouseEvent.Moved(new Vec2(500, 500)));
        assertThat(plain.convertToWorldSpace(Vec2.ZERO)).isEqualTo(new Vec2(445, 489));

        send(new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(500, 500)));
        assertThat(List.of(plain.isVisible(), pressed.isVisible())).containsExactly(false, true);
        assertThat(pressed.convertToWorldSpace(Vec2.ZERO)).isEqualTo(new Vec2(450, 490));

        button.setEnabled(false);
        assertThat(plain.isVisible()).isTrue();
        assertThat(plain.getDisplayedColor().alpha()).isLessThan(128);
    }

    @Test
    void aButtonGrowsWithItsLabel() {
        Label label = new Label("Go", 20);
        Button button = new Button(label, () -> log.add("label"));
        button.setPosition(500, 500);
        scene.addChild(button);
        click(new Vec2(560, 500));
        label.setString("Go on to the next level");
        click(new Vec2(560, 500));
        assertThat(log).containsExactly("game:touch", "label");
    }

    @Test
    void anItemsSizeFollowsItsLookAtOnce() {
        Label label = new Label("Go", 20);
        Button button = new Button(label, () -> {});
        label.setString("Go on to the next level");

        assertThat(button.getContentSize()).isEqualTo(label.getContentSize());

        label.setScale(2);
        assertThat(button.getWidth()).isEqualTo(2 * label.getWidth());
    }

    @Test
    void theArrowsAndTabMoveTheFocusAndWrapRound() {
        keys(Key.ENTER, Key.DOWN, Key.SPACE, Key.DOWN, Key.DOWN, Key.ENTER, Key.UP, Key.LEFT, Key.ENTER, Key.TAB);
        send(new KeyEvent.Pressed(Key.LEFT_SHIFT));
        keys(Key.TAB, Key.TAB, Key.ENTER);
        assertThat(log).containsExactly("a", "b", "a", "c", "game:LEFT_SHIFT", "b");
    }

    @Test
    void inAGridTheFocusKeepsToItsRowAndColumn() {
        Button d = button("d");
        menu.addChild(d);
        a.setPosition(0, 30);
        b.setPosition(120, 30);
        c.setPosition(0, 0);
        d.setPosition(120, 0);
        keys(Key.RIGHT, Key.ENTER, Key.DOWN, Key.ENTER, Key.RIGHT, Key.ENTER, Key.DOWN, Key.ENTER);
        assertThat(log).containsExactly("b", "d", "c", "a");
    }

    @Test
    void aGamepadWorksItWithTheDPadOrOneMoveForEachPushOfTheStick() {
        send(new GamepadEvent.Pressed(0, GamepadButton.DPAD_UP));
        assertThat(menu.getFocus()).isSameAs(c);
        for (float y : new float[] {0.7f, 0.9f, 0.5f, 1, 0, 0.8f}) {
            send(new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_Y, y));
        }
        send(new GamepadEvent.Pressed(0, GamepadButton.SOUTH));
        assertThat(a.getState()).isEqualTo(State.PRESSED);
        send(new GamepadEvent.Released(0, GamepadButton.SOUTH));
        assertThat(log).containsExactly("a");
    }

    @Test
    void theMouseMovesTheFocusAndLeavesItThere() {
        send(new MouseEvent.Moved(ON_A), new MouseEvent.Moved(ON_B), new MouseEvent.Moved(BESIDE));
        assertThat(List.of(a.getState(), b.getState())).containsExactly(State.NORMAL, State.FOCUSED);
    }

    @Test
    void aKeyThatWasDownBeforeTheMenuChoosesNothing() {
        menu.setVisible(false);
        send(new KeyEvent.Pressed(Key.SPACE));
        menu.setVisible(true);
        send(new KeyEvent.Repeated(Key.SPACE), new KeyEvent.Released(Key.SPACE));
        assertThat(log).containsExactly("game:SPACE");
    }

    @Test
    void anItemDoesNotStayPressedByAKeyWhoseReleaseItMissed() {
        send(new KeyEvent.Pressed(Key.ENTER));
        menu.pauseTree();
        send(new KeyEvent.Released(Key.ENTER));
        menu.resumeTree();
        send();
        assertThat(log).containsExactly("a");
        assertThat(a.getState()).isEqualTo(State.FOCUSED);
    }

    @Test
    void theFocusShowsOnAnotherItemWithoutAKeyWhenItsOwnIsDisabledHiddenOrPaused() {
        a.setEnabled(false);
        assertThat(b.getState()).isEqualTo(State.FOCUSED);
        b.setVisible(false);
        send();
        assertThat(c.getState()).isEqualTo(State.FOCUSED);
        c.pauseTree();
        keys(Key.ENTER);
        assertThat(log).containsExactly("game:ENTER");
        a.setEnabled(true);
        assertThat(a.getState()).isEqualTo(State.FOCUSED);
    }

    @Test
    void theTopMenuGetsTheKeysAndMayRemoveItself() {
        Menu[] dialog = new Menu[1];
        dialog[0] = new Menu(new Button(look(), () -> dialog[0].removeFromParent()));
        scene.addChild(dialog[0]);
        keys(Key.ENTER, Key.ENTER);
        assertThat(log).containsExactly("a");
    }

    @Test
    void theFocusLeavesAnItemThatIsRemoved() {
        a.removeFromParent();
        keys(Key.ENTER);
        assertThat(log).containsExactly("b");
        assertThatIllegalArgumentException().isThrownBy(() -> menu.setFocus(a));
    }

    @Test
    void aToggleGoesRoundItsChoices() {
        List<Node> choices = List.of(look(), look(), look());
        Toggle toggle = new Toggle(choices, index -> log.add("" + index));
        menu.addChild(toggle);
        menu.setFocus(toggle);
        toggle.setSelectedIndex(1);
        keys(Key.ENTER, Key.ENTER);
        assertThat(log).containsExactly("2", "0");
        assertThat(choices).extracting(Node::isVisible).containsExactly(true, false, false);
        assertThatIllegalArgumentException().isThrownBy(() -> toggle.setSelectedIndex(3));
        assertThatIllegalArgumentException().isThrownBy(() -> new Toggle(List.of(), index -> {}));
    }

    @Test
    void theFocusIsAnnouncedAndGoesToTheNearestWhenItsItemIsDisabled() {
        menu.onFocus(item -> log.add("on:" + item.getName()));
        keys(Key.UP);
        c.setEnabled(false);
        keys(Key.ENTER);
        menu.setDisabledItemsFocusable(true);
        keys(Key.DOWN, Key.ENTER);
        assertThat(log).containsExactly("on:a", "on:c", "on:b", "b", "on:c");
    }

    @Test
    void theMenuHearsOfEachChoiceFirst() {
        menu.onChoose(item -> log.add("chose:" + item.getName()));
        keys(Key.ENTER);
        click(ON_B);
        assertThat(log).containsExactly("chose:a", "a", "chose:b", "b");
    }

    @Test
    void escapeIsTheGamesUnlessTheMenuCancels() {
        keys(Key.ESCAPE);
        menu.onCancel(() -> log.add("cancel"));
        send(new KeyEvent.Pressed(Key.ESCAPE), new KeyEvent.Repeated(Key.ESCAPE));
        send(new GamepadEvent.Pressed(0, GamepadButton.EAST));
        assertThat(log).containsExactly("game:ESCAPE", "cancel", "cancel");
    }

    @Test
    void aModalMenuKeepsEverythingFromWhatIsUnderItEvenWithNoItemToChoose() {
        Button ok = button("ok");
        Menu dialog = new Menu(ok);
        dialog.setModal(true);
        dialog.setPosition(500, 500);
        scene.addChild(dialog);
        ok.setEnabled(false);
        scene.listeners().on(GamepadEvent.AxisMoved.class, event -> log.add("stick:" + event.value()));
        send(
                new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_X, 1),
                new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_X, 0));
        keys(Key.ENTER, Key.P);
        send(new MouseEvent.Moved(ON_B));
        click(ON_B);
        assertThat(menu.getFocus()).isSameAs(a);
        ok.setEnabled(true);
        click(new Vec2(500, 500));
        dialog.onCancel(() -> dialog.setModal(false));
        click(ON_B);
        click(ON_B);
        assertThat(log).containsExactly("stick:0.0", "ok", "b");
    }

    @Test
    void alongAnArcTheFocusTakesEachItemInTurn() {
        a.setPosition(-68, 44);
        b.setPosition(0, 76);
        c.setPosition(68, 44);
        keys(Key.RIGHT, Key.ENTER, Key.RIGHT, Key.ENTER);
        assertThat(log).containsExactly("b", "c");
    }

    @Test
    void aCallbackCanShowTheStates() {
        b.onState(state -> log.add(state.name()));
        click(ON_B);
        assertThat(log).containsExactly("NORMAL", "FOCUSED", "PRESSED", "FOCUSED", "b");
    }

    @Test
    void aSecondCallbackJoinsTheFirst() {
        for (String who : List.of("1", "2")) {
            menu.onChoose(item -> log.add("chose" + who));
            menu.onCancel(() -> log.add("cancel" + who));
            menu.onFocus(item -> log.add(item.getName() + who));
            c.onState(state -> log.add(state + who));
        }
        assertThat(log).containsExactly("a1", "NORMAL1", "a2", "NORMAL2");
        log.clear();

        keys(Key.ENTER, Key.ESCAPE, Key.UP);
        assertThat(String.join(" ", log)).isEqualTo("chose1 chose2 a cancel1 cancel2 FOCUSED1 FOCUSED2 c1 c2");
    }

    @Test
    void aDisabledMenuLetsEverythingPass() {
        menu.onCancel(() -> log.add("cancel"));
        menu.setEnabled(false);
        keys(Key.ENTER, Key.ESCAPE);
        click(ON_B);
        assertThat(log).containsExactly("game:ENTER", "game:ESCAPE", "game:touch");
        assertThat(List.of(a.getState(), b.getState())).containsOnly(State.NORMAL);
    }

    @Test
    void withoutAFocusOnlyTouchesWorkIt() {
        menu.setFocusEnabled(false);
        click(ON_B);
        keys(Key.DOWN, Key.SPACE);
        assertThat(log).containsExactly("b", "game:DOWN", "game:SPACE");
        assertThat(menu.getFocus()).isNull();
    }

    @Test
    void inASlidingMenuTheItemOnWhichTheFingerIsLiftedIsChosen() {
        menu.setSliding(true);
        send(new TouchEvent(Phase.BEGAN, 0, ON_A), new TouchEvent(Phase.MOVED, 0, ON_B));
        assertThat(List.of(a.getState(), b.getState())).containsExactly(State.NORMAL, State.PRESSED);
        send(new TouchEvent(Phase.ENDED, 0, ON_B));
        a.setEnabled(false);
        click(ON_A);
        assertThat(log).containsExactly("b", "game:touch");
    }
}
