package org.copra2d.debug;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduled;

/** Finds the live entries. The scheduler knows all that is attached, so only trees that are not running are walked. */
final class Entries {
    private final List<Scheduled> found = new ArrayList<>();

    /** The trees to walk, of which one may have been put inside another. */
    private final Set<Node> roots = Collections.newSetFromMap(new IdentityHashMap<>());

    private Entries() {}

    static List<Scheduled> of(Director director, Collection<Agenda> setAside) {
        Entries entries = new Entries();
        director.getScheduler().forEachEntry(entries.found::add);
        List<Node> idle = new ArrayList<>();
        for (Scene scene : director.getScenes()) {
            idle.add(scene);
        }
        for (Agenda agenda : setAside) {
            idle.add((Node) agenda.getOwner());
        }
        idle.removeIf(node -> node.isRunning() || !entries.roots.add(node));
        idle.forEach(entries::walk);
        return entries.found;
    }

    static List<Scheduled> under(Node node) {
        Entries entries = new Entries();
        entries.walk(node);
        return entries.found;
    }

    private void walk(Node node) {
        ((Agenda) node.timers()).forEachEntry(found::add);
        for (Node child : node.getChildren()) {
            if (!roots.contains(child)) {
                walk(child);
            }
        }
    }
}
