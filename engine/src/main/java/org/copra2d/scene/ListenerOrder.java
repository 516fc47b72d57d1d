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
        boolean siblings = a.place.parent != null && a.place.parent == b.place.parent;
        if (!siblings) {
            Node rootOfA = Tree.rootOf(a);
            Node rootOfB = Tree.rootOf(b);
            if (rootOfA != rootOfB) {
                return Integer.compare(layerOf(rootOfB), layerOf(rootOfA));
            }
        }
        if (a.look.globalZ != b.look.globalZ) {
            return Float.compare(b.look.globalZ, a.look.globalZ);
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
