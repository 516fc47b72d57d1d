package org.copra2d.benchmarks.timers;

import com.badlogic.gdx.scenes.scene2d.Group;
import org.copra2d.benchmarks.work.CountingActor;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;

/** scene2d's actors in a group, each with {@code forever(delay(t, run(...)))}. */
public final class Scene2dTimers extends TimerWork {
    private final CountingActor[] actors;
    private final Group group;

    /** Builds the group. */
    public Scene2dTimers(Timetable table) {
        super(table);
        actors = Scenes.fill(new CountingActor[table.size()], i -> {
            CountingActor actor = new CountingActor();
            actor.every((float) Timetable.seconds(table.interval(i)), (float) table.waited(i));
            return actor;
        });
        group = Scenes.group(actors);
    }

    @Override
    public void step() {
        group.act(DT);
    }

    @Override
    long calls(int timer) {
        return actors[timer].calls();
    }

    @Override
    void checkTimer(int timer, long steps) {
        checkRoundedUp(timer, steps);
    }
}
