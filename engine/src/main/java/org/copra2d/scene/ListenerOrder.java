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
        boolean siblings = a.parent != null && a.parent == b.parent;
        if (!siblings) {
            Node rootOfA = Tree.rootOf(a);
            Node rootOfB = Tree.rootOf(b);
            if (rootOfA != rootOfB) {
                return Integer.compare(layerOf(rootOfB), layerOf(rootOfA));
            }
        }
        if (a.globalZ != b.globalZ) {
            return Float.compare(b.globalZ, a.globalZ);
        }
        return siblings ? Children.compare(b, a) : Tree.compareVisits(b, a);
    }

    /** From the bottom: the two scenes, the notification node, and what has been removed but is still exiting. */
    private int layerOf(Node root) {
        if (root == scenes.outgoing()) {
            return 0;
        }
        if (root == scenes.running()) {
            return 1;
        }
        return root.place.removed ? 3 : 2;
    }
}
