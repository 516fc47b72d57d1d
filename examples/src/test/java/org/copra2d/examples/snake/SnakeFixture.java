package org.copra2d.examples.snake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.copra2d.input.Key;
import org.copra2d.lua.LuaScripts;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Node;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.junit.jupiter.api.BeforeEach;

/** Plays the snake through its input, and looks at it through Lua expressions in which {@code scene} is running. */
@GameTest(width = 840, height = 660)
abstract class SnakeFixture {
    final Preferences saved = Preferences.inMemory();
    GameDriver game;
    LuaScripts lua;

    @BeforeEach
    void open(GameDriver driver) {
        game = driver;
        lua = LuaScripts.onClassPath(game.getDirector(), "snake");
        lua.setPreferences(saved);
    }

    void showTitle() {
        lua.run("main.lua");
        game.advance(0);
    }

    /** Starts a game, in which the snake lies on row 7 with its head in column 5, and has yet to move. */
    void play() {
        showTitle();
        game.press(Key.ENTER);
        awaitTransition();
    }

    void awaitTransition() {
        assertThat(game.getDirector().isInTransition()).isTrue();
        game.advanceUntil("the scene is shown", 1, () -> !game.getDirector().isInTransition());
    }

    /** Lets the head set off for its next cell, and returns that as "x,y". */
    String step() {
        String from = head();
        game.advanceUntil("the snake moves", 3, () -> !head().equals(from));
        return head();
    }

    List<String> steps(int count) {
        return Stream.generate(this::step).limit(count).toList();
    }

    void awaitResult() {
        game.advanceUntil("the result is shown", 10, () -> find("Again") != null);
    }

    String head() {
        return (String) value("scene.board.trail[1].x .. ',' .. scene.board.trail[1].y");
    }

    boolean hasCrashed() {
        return value("scene.crashed") != null;
    }

    /** Puts the fruit just ahead of a snake that is heading right, and lets it be eaten. */
    void feed() {
        run("local head = scene.board.trail[1]; scene.board.fruit.x, scene.board.fruit.y = head.x + 1, head.y");
        steps(2);
    }

    double number(String expression) {
        return ((Number) value(expression)).doubleValue();
    }

    Object value(String expression) {
        return run("return " + expression);
    }

    Object run(String code) {
        return lua.eval("local scene = cc.Director:getInstance():getRunningScene(); " + code);
    }

    /** Returns the button with this name, or null. */
    Node find(String name) {
        return find(game.getDirector().getRunningScene(), name);
    }

    private static Node find(Node node, String name) {
        return name.equals(node.getName())
                ? node
                : node.getChildren().stream()
                        .map(child -> find(child, name))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }
}
