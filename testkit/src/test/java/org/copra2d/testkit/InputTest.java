package org.copra2d.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.camera.World;
import org.copra2d.camera.WorldView;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.TimerHandle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@GameTest
class InputTest {
    private final Scene scene = new Scene();
    private final List<Object> heard = new ArrayList<>();

    @BeforeEach
    void start(GameDriver game) {
        game.start(scene);
    }

    @Test
    void aPressIsHeardAndPolledAndTakesNoTime(GameDriver game) {
        TimerHandle timer = scene.scheduleOnce(dt -> {}, 1);
        scene.listeners().on(KeyEvent.class, heard::add);
        scene.schedule(dt -> heard.add(game.getDirector().getInput().isKeyDown(Key.A)));
        game.press(Key.A);
        assertThat(heard).containsExactly(new KeyEvent.Pressed(Key.A), true, new KeyEvent.Released(Key.A), false);
        assertThat(timer.remaining()).isEqualTo(1);
    }

    @Test
    void aKeyIsHeldUntilItIsReleased(GameDriver game) {
        game.hold(Key.LEFT);
        game.advance(1);
        assertThat(game.getDirector().getInput().isKeyDown(Key.LEFT)).isTrue();
        game.release(Key.LEFT);
        assertThat(game.getDirector().getInput().isKeyDown(Key.LEFT)).isFalse();
    }

    @Test
    void textIsTypedACodePointAtATime(GameDriver game) {
        scene.listeners().on(TextEvent.class, event -> heard.add(event.text()));
        game.type("é 😀");
        assertThat(heard).containsExactly("é", " ", "😀");
    }

    @Test
    void aTapFindsANodeThroughEveryTransformAboveIt(GameDriver game) {
        Node panel = new Node();
        panel.setPosition(700, 500);
        panel.setRotation(130);
        panel.setScale(2, 0.5f);
        scene.addChild(panel);
        Node button = button(panel, "ok", 100, 40);
        button.setAnchorPoint(1, 1);
        button.setSkew(20, 0);
        button(panel, "cancel", 110, 40);

        game.tap(button);
        assertThat(heard).containsExactly("ok");
    }

    @Test
    void aTapFindsANodeInWhicheverViewShowsIt(GameDriver game) {
        World world = new World();
        WorldView right = new WorldView(world);
        scene.addChild(world);
        scene.addChild(right);
        world.getCamera().setViewport(0, 0, 0.5f, 1);
        world.getCamera().setPosition(-3000, 0);
        right.getCamera().setViewport(0.5f, 0, 0.5f, 1);
        right.getCamera().setPosition(3000, 0);

        game.tap(button(world, "west", -3000, 0));
        game.tap(button(world, "east", 3000, 0));
        assertThat(heard).containsExactly("west", "east");
        assertThatThrownBy(() -> game.tap(button(world, "between", 0, 0))).hasMessageContaining("no camera shows");
    }

    @Test
    void aNodeOnTopTakesTheTap(GameDriver game) {
        Node below = button(scene, "below", 50, 50);
        button(scene, "above", 50, 50);
        game.tap(below);
        assertThat(heard).containsExactly("above");
    }

    @Test
    void whatAPlayerCannotReachCannotBeTapped(GameDriver game) {
        Node panel = new Node();
        panel.setName("panel");
        Node button = button(panel, "ok", -30, 50);
        assertThatThrownBy(() -> game.tap(button))
                .hasMessage("Cannot tap Node \"ok\": it is not in this game's running scene");
        scene.addChild(panel);
        assertThatThrownBy(() -> game.tap(button)).hasMessageContaining("off the screen");
        panel.setPositionX(100);
        panel.setVisible(false);
        assertThatThrownBy(() -> game.tap(button)).hasMessageEndingWith("Node \"panel\" is hidden");
        assertThat(heard).isEmpty();
    }

    private Node button(Node parent, String name, float x, float y) {
        Node button = new Node();
        button.setName(name);
        button.setContentSize(8, 8);
        button.setPosition(x, y);
        button.listeners().onTap(() -> heard.add(name));
        parent.addChild(button);
        return button;
    }
}
