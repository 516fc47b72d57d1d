package org.copra2d.scene;

import java.util.Comparator;

/** Orders the running nodes that own listeners: the one that is drawn on top comes first, visible or not. */
final class ListenerOrder implements Comparator<Object> {
    private final SceneStack scenes;

    ListenerOrder(SceneStack scenes) {
        this.scenes = scenes;
    }

    @Override
    public int compare(Object first, Object second) {
        Node a = (Node) first;
        Node b = (Node) second;
        Node rootOfA = Tree.rootOf(a);
        Node rootOfB = Tree.rootOf(b);
        if (rootOfA != rootOfB) {
            return Integer.compare(layerOf(rootOfB), layerOf(rootOfA));
        }
        return a.look.globalZ != b.look.globalZ
                ? Float.compare(b.look.globalZ, a.look.globalZ)
                : Tree.compareVisits(b, a);
    }

    private int layerOf(Node root) {
        if (root == scenes.outgoing()) {
            return 0;
        }
        return root == scenes.running() ? 1 : 2;
    }
}
