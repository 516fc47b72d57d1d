package org.copra2d.scheduler;

/** An owner with an update of its own, as a node has. See {@link Agenda#scheduleOwnerUpdate}. */
@FunctionalInterface
public interface Updatable {
    /** Called once every step, with the seconds of the owner's time since the previous call. */
    void update(float dt);
}
