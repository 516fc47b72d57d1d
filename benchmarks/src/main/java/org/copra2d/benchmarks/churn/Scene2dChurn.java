package org.copra2d.benchmarks.churn;

import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Group;
import org.copra2d.benchmarks.work.CountingActor;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;

/** scene2d's actors, whose removed actions go back to their pools. It puts nothing off, so it takes no step. */
public final class Scene2dChurn extends Churn {
    private static final class Owner extends CountingActor {
        Action timer;

        Owner(int interval) {
            timer = every((float) Timetable.seconds(interval), 0);
        }
    }

    private final Owner[] actors;
    private final Group group;

    /** Builds the group. */
    public Scene2dChurn(int count) {
        super(count);
        actors = Scenes.fill(new Owner[count], i -> new Owner(table.interval(i)));
        group = Scenes.group(actors);
    }

    @Override
    void replace(int node, int interval) {
        Owner actor = actors[node];
        actor.removeAction(actor.timer);
        actor.timer = actor.every((float) Timetable.seconds(interval), 0);
    }

    @Override
    void pass(int units) {
        group.act((float) Timetable.seconds(units));
    }

    @Override
    long calls(int node) {
        return actors[node].calls();
    }
}
