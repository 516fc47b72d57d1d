package org.copra2d.scheduler.elsewhere;

import org.copra2d.scheduler.Selector;

/** Has a method that a subclass in another package cannot override. */
public class Foreign {
    void local(float dt) {}

    public Selector localOfForeign() {
        return this::local;
    }
}
