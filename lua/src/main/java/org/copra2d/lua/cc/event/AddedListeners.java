package org.copra2d.lua.cc.event;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.scene.Node;

/** The listeners that scripts have added, by their id and by their node. It keeps none of them alive. */
final class AddedListeners {
    /** Goes with a node's Lua side. */
    private static final class OfNode {
        final List<ScriptListener> listeners = new ArrayList<>(1);
    }

    private final Binder binder;

    /** The sets are weak, because a listener lives by its node. */
    private final Map<String, Set<ScriptListener>> byId = new HashMap<>();

    private int idsAfterSweep;

    AddedListeners(Binder binder) {
        this.binder = binder;
    }

    /** Takes note of a listener that has been given its target. */
    void add(ScriptListener listener) {
        // A game may make up a name for each of its nodes, and nobody says when those are freed.
        if (byId.size() > 2 * idsAfterSweep) {
            byId.values().removeIf(Set::isEmpty);
            idsAfterSweep = byId.size();
        }
        byId.computeIfAbsent(listener.id(), id -> Collections.newSetFromMap(new WeakHashMap<>(2)))
                .add(listener);
        if (listener.target != null) {
            heldBy(listener.target).add(listener);
        }
    }

    /** Forgets a listener that still has its target. */
    void remove(ScriptListener listener) {
        Set<ScriptListener> namesakes = byId.get(listener.id());
        if (namesakes != null && namesakes.remove(listener) && namesakes.isEmpty()) {
            byId.remove(listener.id());
        }
        if (listener.target != null) {
            heldBy(listener.target).remove(listener);
        }
    }

    /** Leaves out nodes that are not running, which may or may not have been freed yet. */
    boolean has(String id) {
        for (ScriptListener listener : byId.getOrDefault(id, Set.of())) {
            if (listener.target == null || listener.target.isRunning()) {
                return true;
            }
        }
        return false;
    }

    List<ScriptListener> withId(String id) {
        return new ArrayList<>(byId.getOrDefault(id, Set.of()));
    }

    List<ScriptListener> of(Node node) {
        return List.copyOf(heldBy(node));
    }

    List<String> ids() {
        return List.copyOf(byId.keySet());
    }

    private List<ScriptListener> heldBy(Node node) {
        LuaObject known = binder.find(node);
        return known == null ? new ArrayList<>() : known.state(OfNode.class, OfNode::new).listeners;
    }
}
