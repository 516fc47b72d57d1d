package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.MUTED;
import static org.copra2d.examples.tour.Theme.SMALL;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.TEXT;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;

import java.util.Locale;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;

/** A ruler of seconds on this node's clock, with a cursor, and a mark for every call of {@link #tick}. */
final class Timeline extends DrawNode {
    static final int SECONDS = 8;

    private final float pointsPerSecond;
    private final Node cursor = new LayerColor(TEXT, 3, 16);
    private double lastCall = -1;
    private int callsInStep;

    Timeline(float width) {
        pointsPerSecond = width / SECONDS;
        drawLine(Vec2.ZERO, new Vec2(width, 0), 2, LINE);
        for (int second = 0; second <= SECONDS; second++) {
            drawLine(new Vec2(toX(second), -5), new Vec2(toX(second), 5), 2, LINE);
            put(this, label(second + " s", SMALL, MUTED), toX(second), -24);
        }
        put(this, cursor, -1.5f, -12).runAction(moveBy(SECONDS, width, 0));
    }

    /** Marks a call and writes its {@code dt} beside it. Calls in one step pile up. */
    void tick(float dt) {
        double now = timers().getTime();
        callsInStep = now == lastCall ? callsInStep + 1 : 0;
        lastCall = now;
        Node mark = put(this, dot(6, TEAL), toX(now), 20 * callsInStep);
        put(mark, label(String.format(Locale.ROOT, "%.1f", dt), SMALL, TEAL), 17, 13);
    }

    float toX(double seconds) {
        return (float) seconds * pointsPerSecond;
    }
}
