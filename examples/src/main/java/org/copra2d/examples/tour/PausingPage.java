package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.targetedAction;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.CODE;
import static org.copra2d.examples.tour.Theme.CORAL;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.MUTED;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.chip;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;

import java.util.Locale;
import java.util.function.Consumer;
import org.copra2d.action.Action;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.sprite.DrawNode;
import org.copra2d.text.Label;

/** What each way of pausing stops, and what it leaves running. */
final class PausingPage extends Page {
    private static final double SWITCH_SECONDS = 2;

    PausingPage() {
        super(
                "Pausing",
                "Stop one timer, one node or a whole subtree, or slow it down, and it later goes on where it was. The latest call is shown under the dials.",
                4,
                1);
        show("timer.pause()", "timer.resume()", rig -> rig.timer.pause(), rig -> rig.timer.resume());
        show("parent.pause()", "parent.resume()", Node::pause, Node::resume);
        show("parent.pauseTree()", "parent.resumeTree()", Node::pauseTree, Node::resumeTree);
        show(
                "parent.setTimeScale(0.2)",
                "parent.setTimeScale(1)",
                rig -> rig.setTimeScale(0.2),
                rig -> rig.setTimeScale(1));
    }

    private void show(String stopCall, String goCall, Consumer<Rig> stop, Consumer<Rig> go) {
        Card card = card(stopCall);
        Rig rig = card.add(new Rig(card), -70, 0);
        card.add(chip(goCall, 230, 36, LINE), 0, -205);
        Node stopped = card.add(chip(stopCall, 230, 36, AMBER), 0, -205);
        stopped.setVisible(false);
        // The card's timer, since one of the rig's own would be paused with it.
        card.timers().every(SWITCH_SECONDS, dt -> {
            stopped.setVisible(!stopped.isVisible());
            (stopped.isVisible() ? stop : go).accept(rig);
        });
    }

    /** A parent with a timer and an action, and a child with an action. Each turns the hand of a dial. */
    private static final class Rig extends Node {
        private static final float DEGREES_PER_SECOND = 90;

        final TimerHandle timer;

        Rig(Card card) {
            Node first = dial(card, "parent's timer", 160, CORAL);
            timer = timers().every(0.1, dt -> first.setRotation(first.getRotation() + DEGREES_PER_SECOND * dt));
            Action turn = repeatForever(rotateBy(1, DEGREES_PER_SECOND));
            runAction(targetedAction(dial(card, "parent's action", 40, TEAL), turn));
            dial(card, "child's action", -80, AMBER).runAction(turn);
        }

        private Node dial(Card card, String name, float y, Color color) {
            put(this, new DrawNode(), 0, y).drawCircle(Vec2.ZERO, 42, 3, LINE);
            DrawNode hand = put(this, dot(6, color), 0, y);
            hand.drawLine(Vec2.ZERO, new Vec2(0, 36), 4, color);
            Label reading = put(this, label(name, CODE, MUTED), 62, y);
            reading.setAnchorPoint(0, 0.5f);
            card.schedule(dt -> reading.setString(
                    String.format(Locale.ROOT, "%s\nhas run %.1f s", name, hand.getRotation() / DEGREES_PER_SECOND)));
            return hand;
        }
    }
}
