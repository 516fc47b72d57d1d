package org.copra2d.integrations.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduler;
import org.jspecify.annotations.Nullable;

/** An actor with timers of its own, which run while it has a parent and keep their time left while it has none. */
final class Fruit extends Actor {
    private final Agenda agenda = new Agenda(this);
    private final Scheduler scheduler;
    private boolean ripe;

    Fruit(Scheduler scheduler) {
        this.scheduler = scheduler;
        agenda.after(1, dt -> ripe = true);
        agenda.after(2, dt -> remove());
    }

    boolean isRipe() {
        return ripe;
    }

    @Override
    protected void setParent(@Nullable Group parent) {
        super.setParent(parent);
        agenda.detach();
        if (parent != null) {
            agenda.attach(scheduler);
        }
    }
}
