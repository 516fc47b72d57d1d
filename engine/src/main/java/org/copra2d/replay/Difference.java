package org.copra2d.replay;

import static java.util.Objects.requireNonNullElse;

import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;

/** A slot whose bits in a replay are not the recorded ones, and the words for that. */
record Difference(NodeState state, int slot, long recorded) {
    private static final int MAX_PATH = 6;

    /** What is needed to show a slot. */
    private record Meaning(String words, Notation notation, String text) {}

    boolean isOfShape() {
        return slot == Property.CHILDREN.slot;
    }

    boolean isOfNewNode() {
        return state.born == state.seen;
    }

    /** Names the node and the property, with both values. */
    String describe(SceneState scene) {
        if (isOfShape() && state.node() == null) {
            return "the Director has another running scene or notification node than was recorded";
        }
        if (isOfShape() && (int) recorded == (int) state.slots[slot]) {
            return path(state, MAX_PATH) + " has other children than were recorded, or has them in another order";
        }
        Meaning meaning = meaning(scene);
        // A node that the recorded game never made cannot be told from one that it left as it was made.
        if (isOfNewNode() && recorded == (slot < Property.COUNT ? Property.ALL.get(slot).first : 0)) {
            return describeNow(scene) + ", and the recorded game did not set it, or did not add this node";
        }
        return describeNow(scene) + ", and was recorded as " + meaning.notation.show(recorded, meaning.text);
    }

    /** Names the node and the property, with the value in the replay. */
    String describeNow(SceneState scene) {
        Meaning meaning = meaning(scene);
        return "the " + meaning.words + " of " + path(state, MAX_PATH) + " is "
                + meaning.notation.show(state.slots[slot], meaning.text);
    }

    private Meaning meaning(SceneState scene) {
        if (slot < Property.COUNT) {
            Property property = Property.ALL.get(slot);
            return new Meaning(property.words, property.notation, requireNonNullElse(state.text, ""));
        }
        OwnValues own = scene.ownValuesOf(state);
        int index = slot - Property.COUNT;
        String unnamed = "own value " + (index + 1);
        if (index >= own.kept()) {
            return new Meaning(unnamed, Notation.WHOLE, "");
        }
        String name = own.names[index];
        return new Meaning(name.isEmpty() ? unnamed : name, own.notations[index], own.texts[index]);
    }

    private static String path(NodeState state, int steps) {
        Node node = state.node();
        if (node == null || state.parent == null) {
            return "the Director";
        }
        Node parent = state.parent.node();
        if (parent == null) {
            return Words.shorten(node.toString());
        }
        String step = Words.shorten(node.toString()) + (node.getTag() == Node.NO_TAG ? "" : " #" + node.getTag());
        if (node.getName().isEmpty() && parent.getChildrenCount() > 1) {
            step += " [" + FoundNodes.childrenOf(parent).indexOf(node) + "]";
        }
        return (steps > 1 ? path(state.parent, steps - 1) : "...") + " > " + step;
    }
}
