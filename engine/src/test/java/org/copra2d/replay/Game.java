package org.copra2d.replay;

import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.sequence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/**
 * A small game with every kind of callback, which logs each with its frame. The files format-1.replay and format-2.replay
 * are recordings of it, so what it does must not change.
 */
final class Game extends Scene implements Checksummed {
    static final List<InputEvent> EVERY_EVENT = List.of(
            new KeyEvent.Pressed(Key.RIGHT),
            new KeyEvent.Repeated(Key.RIGHT),
            new TextEvent("é世😀\ud800"),
            new MouseEvent.Moved(new Vec2(0.1f, -3)),
            new MouseEvent.Pressed(MouseButton.RIGHT, new Vec2(1, 2)),
            new MouseEvent.Released(MouseButton.RIGHT, new Vec2(3, 4)),
            new MouseEvent.Scrolled(0.5f, -1, new Vec2(5, 6)),
            new MouseEvent.Exited(new Vec2(7, 8)),
            new TouchEvent(TouchEvent.Phase.BEGAN, 300, new Vec2(9, 10)),
            new TouchEvent(TouchEvent.Phase.ENDED, 300, new Vec2(11, 12)),
            new KeyEvent.Released(Key.RIGHT),
            new GamepadEvent.Connected(1, "A pad"),
            new GamepadEvent.Pressed(1, GamepadButton.SOUTH),
            new GamepadEvent.AxisMoved(1, GamepadAxis.LEFT_Y, -0.3f),
            new GamepadEvent.Released(1, GamepadButton.SOUTH),
            new GamepadEvent.Disconnected(1),
            new WindowEvent.FocusChanged(false),
            new WindowEvent.MinimizedChanged(true),
            new WindowEvent.MinimizedChanged(false),
            new WindowEvent.Resized(1920, 1080),
            new WindowEvent.CloseRequested());

    final List<String> log = new ArrayList<>();
    final List<InputEvent> heard = new ArrayList<>();
    final Sprite hero;
    final Label label = new Label("0", 12);
    int score;

    private final Director director;

    Game(Director director) {
        this.director = director;
        hero = new Sprite(director.getAssets().createTexture(new Image(2, 2)));
        hero.setScale(2, 3);
        hero.setSkew(4, 5);
        hero.setRotation(6);
        hero.setGlobalZOrder(7);
        hero.setTag(8);
        hero.setOpacity(9);
        hero.setFlippedY(true);
        hero.setTimeScale(0.5);
        addChild(hero, 1);
        addChild(label);
        scheduleUpdate();
        scheduleFixedUpdate();
        schedule(this::spawn, 0.25);
        listeners().onKeyPressed(this::press);
        director.runWithScene(this);
    }

    /** Plays 240 frames with every kind of event and of delta. The last event asks to close the window. */
    static Game record(Path file) {
        FakeWindow screen = new FakeWindow();
        screen.director.setSeed(-42);
        Recorder.start(screen.director, file, Map.of("level", "première", "mode", ""));
        Game game = new Game(screen.director);
        for (int frame = 1; frame <= 240; frame++) {
            int event = EVERY_EVENT.size() - 1 - (240 - frame) / 10;
            if (frame % 10 == 0 && event >= 0) {
                screen.frame(40, EVERY_EVENT.get(event));
            } else if (frame == 15 || frame == 25) {
                screen.frame(new KeyEvent.Pressed(Key.P), new KeyEvent.Released(Key.P));
            } else if (frame < 5) {
                screen.director.mainLoop(1 / 60.0);
            } else {
                screen.frame();
            }
        }
        screen.frame();
        return game;
    }

    @Override
    public void update(float dt) {
        note("update", dt);
        heard.addAll(director.getInput().getEvents());
        if (director.getInput().isKeyDown(Key.RIGHT)) {
            hero.setPositionX(hero.getPositionX() + 100 * dt);
        }
    }

    @Override
    public void fixedUpdate(float dt) {
        note("fixed", director.getInput().getEvents().size());
    }

    @Override
    public void addTo(Checksum checksum) {
        checksum.add(score);
        checksum.add(score / 3.0);
        checksum.add(score > 3);
        checksum.add("game");
    }

    String state() {
        return "score " + score + ", hero at " + hero.getPositionX() + ", " + getChildrenCount() + " nodes";
    }

    private void spawn(float dt) {
        note("spawn", dt);
        Node enemy = new Node();
        enemy.setPosition((int) (director.getRandom().nextLong() >>> 56), 0);
        enemy.runAction(sequence(moveBy(0.5, 0, 64), callFunc(this::land), removeSelf()));
        addChild(enemy);
    }

    private void land() {
        note("land", ++score);
        label.setString("Score " + score);
        director.getScheduler().post(() -> note("posted", score));
    }

    private void press(Key key) {
        note("key", key);
        if (key == Key.P) {
            if (director.isPaused()) {
                director.resume();
            } else {
                director.pause();
            }
        }
    }

    private void note(String what, Object detail) {
        log.add(director.getTotalFrames() + " " + what + " " + detail);
    }
}
