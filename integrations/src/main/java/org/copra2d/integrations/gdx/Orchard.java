package org.copra2d.integrations.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import org.copra2d.scheduler.Scheduler;

/** A libGDX game in which fruit grows, ripens and falls, on Copra's timers. It prints where a real one would draw. */
public final class Orchard extends ApplicationAdapter {
    /** libGDX does not cap its delta, so a stall would fling the game on. */
    private static final float MAX_DELTA = 0.25f;

    private final Scheduler scheduler = new Scheduler();
    private final Group tree = new Group();
    private boolean paused;

    /** Plays for three seconds on libGDX's headless back end. Any other back end takes the same listener. */
    public static void main(String[] args) {
        new HeadlessApplication(new Orchard());
    }

    @Override
    public void create() {
        scheduler.every(0.25, dt -> tree.addActor(new Fruit(scheduler)));
        scheduler.every(1, dt -> Gdx.app.log("Orchard", describe()));
        scheduler.after(3, dt -> Gdx.app.exit());
    }

    @Override
    public void render() {
        float delta = Math.min(Gdx.graphics.getDeltaTime(), MAX_DELTA);
        if (paused) {
            scheduler.updatePaused(delta);
        } else {
            scheduler.update(delta);
        }
    }

    @Override
    public void pause() {
        paused = true;
    }

    @Override
    public void resume() {
        paused = false;
    }

    String describe() {
        int ripe = 0;
        for (Actor actor : tree.getChildren()) {
            if (actor instanceof Fruit fruit && fruit.isRipe()) {
                ripe++;
            }
        }
        return tree.getChildren().size + " on the tree, " + ripe + " ripe";
    }
}
