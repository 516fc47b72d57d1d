package org.copra2d.examples.load;

import static org.copra2d.examples.load.CountingPlatform.RATE;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Transition;
import org.copra2d.transition.Direction;
import org.copra2d.transition.Transitions;

/** Works the shooter's menus by the keyboard, while its autopilot flies. Each method returns when its frames have run. */
final class Player {
    private static final int PATIENCE_SECONDS = 20;
    private static final List<Transition> TRANSITIONS = List.of(
            Transitions.fade(0.5),
            Transitions.crossFade(0.5),
            Transitions.slide(0.5, Direction.LEFT),
            Transitions.moveIn(0.5, Direction.UP),
            Transitions.zoomIn(0.5),
            Transitions.zoomOut(0.5));

    int pauses;
    int titles;
    int intermissions;

    private final Director director;
    private final Runnable frame;

    /** Makes one for whom {@code frame} runs a frame of 1/60 s. */
    Player(Director director, Runnable frame) {
        this.director = director;
        this.frame = frame;
    }

    void watch(long seconds) {
        for (long i = 0; i < seconds * RATE; i++) {
            frame.run();
        }
    }

    /** Leaves the ship standing, so that this game is soon lost. */
    void switchOffTheAutopilot() {
        removeAutopilot(director.getRunningScene());
    }

    /** Opens the pause menu. A game that is lost has none, so that may mean waiting for the next. */
    void pause() {
        await("the pause menu", () -> {
            tap(Key.P);
            return director.getRunningScene().isTreePaused();
        });
        pauses++;
        watch(1);
    }

    void resume() {
        tap(Key.ENTER);
        await("the game", () -> !director.getRunningScene().isTreePaused());
    }

    void restart() {
        changeScene("GameScene", () -> tap(Key.DOWN, Key.ENTER));
    }

    /** Goes from the pause menu to the title, and from there to a new game. */
    void visitTitle() {
        changeScene("TitleScene", () -> tap(Key.UP, Key.ENTER));
        titles++;
        watch(1);
        changeScene("GameScene", () -> tap(Key.ENTER));
    }

    /** Shows an {@link Intermission} above the paused game, with the Director itself paused for a part of it. */
    void takeABreak() {
        Transition transition = TRANSITIONS.get(intermissions++ % TRANSITIONS.size());
        changeScene("Intermission", () -> director.pushScene(new Intermission(director), transition));
        director.pause();
        watch(1);
        director.resume();
        changeScene("GameScene", () -> director.popScene(transition));
    }

    private static void removeAutopilot(Node node) {
        if (node.getClass().getSimpleName().equals("Autopilot")) {
            node.removeFromParent();
        }
        node.getChildren().forEach(Player::removeAutopilot);
    }

    private void changeScene(String wanted, Runnable request) {
        Scene old = director.getRunningScene();
        request.run();
        await(wanted, () -> {
            Scene scene = director.getRunningScene();
            return !scene.equals(old)
                    && !director.isInTransition()
                    && scene.getClass().getSimpleName().equals(wanted);
        });
    }

    private void tap(Key... keys) {
        for (Key key : keys) {
            director.getInput().inject(new KeyEvent.Pressed(key));
            frame.run();
            director.getInput().inject(new KeyEvent.Released(key));
            frame.run();
        }
    }

    private void await(String what, BooleanSupplier reached) {
        long last = director.getTotalFrames() + PATIENCE_SECONDS * RATE;
        while (!reached.getAsBoolean()) {
            if (director.getTotalFrames() > last) {
                throw new IllegalStateException(what + " has not come by frame " + last);
            }
            frame.run();
        }
    }
}
