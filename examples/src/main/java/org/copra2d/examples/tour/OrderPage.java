package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.CORAL;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.box;
import static org.copra2d.examples.tour.Theme.chip;
import static org.copra2d.examples.tour.Theme.put;

import java.util.function.Consumer;
import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.scene.Node;

/** What is drawn on top of what. */
final class OrderPage extends Page {
    OrderPage() {
        super(
                "Drawing order",
                "The yellow bar is the child. Local z places it among its parent and siblings, and global z outranks the whole tree.",
                2,
                2);
        show(
                "child.setLocalZOrder(0)",
                "a child is drawn above its parent, and a later sibling above an earlier one",
                child -> child.setLocalZOrder(0));
        show("child.setLocalZOrder(-1)", "below 0, it goes behind its parent", child -> child.setLocalZOrder(-1));
        show(
                "child.setLocalZOrder(9)",
                "above its sibling, but no local z lifts it over its parent's neighbour",
                child -> child.setLocalZOrder(9));
        show(
                "child.setGlobalZOrder(1)",
                "above everything in the scene with a lower global z",
                child -> child.setGlobalZOrder(1));
    }

    private void show(String call, String remark, Consumer<Node> order) {
        Card card = card(call);
        card.note(remark);
        Node parent = card.add(chip("parent", 130, 140, LINE), -160, 14);
        Node child = put(parent, box(380, 26, AMBER), 205, 30);
        put(parent, chip("sibling", 130, 140, TEAL), 225, 70);
        card.add(chip("neighbour", 130, 140, CORAL), 160, 14);
        order.accept(child);
        Action glide = moveBy(2, 40, 0).ease(Easing.SINE_IN_OUT);
        child.runAction(repeatForever(sequence(glide, glide.reverse())));
    }
}
