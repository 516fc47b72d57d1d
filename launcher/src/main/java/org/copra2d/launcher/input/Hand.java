package org.copra2d.launcher.input;

import java.util.List;
import org.copra2d.desktop.FixedRun;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;

/**
 * Works a mouse and a keyboard as a person does, and plays the frames that this takes. Events are injected between
 * frames, so a recorder sees them as it sees a window's. Once the game has ended or the frames are used up, it rests.
 */
final class Hand {
    private static final int MOVES_IN_A_DRAG = 10;

    private final FixedRun run;
    private final Director director;
    private long framesLeft;

    Hand(FixedRun run, long frames) {
        this.run = run;
        this.director = run.getDirector();
        this.framesLeft = frames;
    }

    boolean isDone() {
        return framesLeft == 0 || director.hasEnded();
    }

    void rest(long frames) {
        long played = Math.min(frames, framesLeft);
        framesLeft -= played;
        run.play(played);
    }

    /** Plays the first frame if none has run: until then the first scene has not entered, and nothing is drawn. */
    void awaitScene() {
        if (director.getTotalFrames() == 0) {
            rest(1);
        }
    }

    /** Takes 3 frames: to move there, to press and to release. */
    void tap(Vec2 point) {
        press(point);
        send(new MouseEvent.Released(MouseButton.LEFT, point));
    }

    /** Takes 13 frames: a tap's, with ten moves between its press and its release. */
    void drag(Vec2 from, Vec2 to) {
        press(from);
        for (int move = 1; move < MOVES_IN_A_DRAG; move++) {
            send(new MouseEvent.Moved(from.lerp(to, move / (float) MOVES_IN_A_DRAG)));
        }
        send(new MouseEvent.Moved(to));
        send(new MouseEvent.Released(MouseButton.LEFT, to));
    }

    /** Holds the keys down for this many frames, and takes one more to release them. */
    void hold(List<Key> keys, long frames) {
        awaitScene();
        keys.forEach(key -> inject(new KeyEvent.Pressed(key)));
        rest(frames);
        keys.forEach(key -> inject(new KeyEvent.Released(key)));
        rest(1);
    }

    /** Takes a frame for each character, and presses no keys. */
    void type(String text) {
        awaitScene();
        text.codePoints().forEach(character -> send(new TextEvent(Character.toString(character))));
    }

    private void press(Vec2 point) {
        send(new MouseEvent.Moved(point));
        send(new MouseEvent.Pressed(MouseButton.LEFT, point));
    }

    private void send(InputEvent event) {
        inject(event);
        rest(1);
    }

    private void inject(InputEvent event) {
        if (!isDone()) {
            director.getInput().inject(event);
        }
    }
}
