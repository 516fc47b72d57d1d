package org.copra2d.examples.shooter;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.copra2d.scene.Node;

/** A layer of bodies of one kind. They may be removed while it is walked, and are forgotten at the step's end. */
final class Group<T extends Body> extends Node implements Iterable<T> {
    private final List<T> members = new ArrayList<>();

    Group() {
        // Timers with no interval run after all else that moves or removes a body.
        schedule(dt -> members.removeIf(Body::isGone));
    }

    void add(T body) {
        members.add(body);
        addChild(body);
    }

    @Override
    public Iterator<T> iterator() {
        return members.iterator();
    }
}
