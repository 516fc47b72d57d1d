package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.CARD;
import static org.copra2d.examples.tour.Theme.CODE;
import static org.copra2d.examples.tour.Theme.MUTED;
import static org.copra2d.examples.tour.Theme.SMALL;
import static org.copra2d.examples.tour.Theme.TEXT;
import static org.copra2d.examples.tour.Theme.box;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;

import org.copra2d.scene.Node;
import org.copra2d.text.Label;

/** A panel with a call written at the top, and below it a stage that shows what the call does. */
final class Card extends Node {
    private static final float PADDING = 14;

    /** Its origin is the middle of the room that the call leaves. */
    final Node stage = new Node();

    final Node panel;

    Card(String call, float width, float height) {
        setContentSize(width, height);
        panel = put(this, box(width, height, CARD), width / 2, height / 2);
        Label heading = put(this, label(call, CODE, TEXT), PADDING, height - PADDING + 2);
        heading.setAnchorPoint(0, 1);
        heading.setName("call");
        put(this, stage, width / 2, (height - PADDING - heading.getHeight()) / 2);
    }

    /** Adds a node to the stage, and returns it. */
    <T extends Node> T add(T node, float x, float y) {
        return put(stage, node, x, y);
    }

    /** Writes a remark along the bottom edge. */
    Label note(String text) {
        return put(this, label(text, SMALL, MUTED), getWidth() / 2, PADDING + 4);
    }

    /** Fills the stage now, and afresh every so often. Removing the old nodes cancels their timers and actions. */
    void loop(double seconds, Runnable fill) {
        fill.run();
        timers().every(seconds, dt -> {
            stage.removeAllChildren();
            fill.run();
        });
    }
}
