package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.place;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Easing.BACK_IN;
import static org.copra2d.action.Easing.BACK_IN_OUT;
import static org.copra2d.action.Easing.BACK_OUT;
import static org.copra2d.action.Easing.BOUNCE_IN;
import static org.copra2d.action.Easing.BOUNCE_IN_OUT;
import static org.copra2d.action.Easing.BOUNCE_OUT;
import static org.copra2d.action.Easing.CIRCLE_IN;
import static org.copra2d.action.Easing.CIRCLE_IN_OUT;
import static org.copra2d.action.Easing.CIRCLE_OUT;
import static org.copra2d.action.Easing.CUBIC_IN;
import static org.copra2d.action.Easing.CUBIC_IN_OUT;
import static org.copra2d.action.Easing.CUBIC_OUT;
import static org.copra2d.action.Easing.ELASTIC_IN;
import static org.copra2d.action.Easing.ELASTIC_IN_OUT;
import static org.copra2d.action.Easing.ELASTIC_OUT;
import static org.copra2d.action.Easing.EXPONENTIAL_IN;
import static org.copra2d.action.Easing.EXPONENTIAL_IN_OUT;
import static org.copra2d.action.Easing.EXPONENTIAL_OUT;
import static org.copra2d.action.Easing.LINEAR;
import static org.copra2d.action.Easing.QUADRATIC_IN;
import static org.copra2d.action.Easing.QUADRATIC_IN_OUT;
import static org.copra2d.action.Easing.QUADRATIC_OUT;
import static org.copra2d.action.Easing.QUARTIC_IN;
import static org.copra2d.action.Easing.QUARTIC_IN_OUT;
import static org.copra2d.action.Easing.QUARTIC_OUT;
import static org.copra2d.action.Easing.QUINTIC_IN;
import static org.copra2d.action.Easing.QUINTIC_IN_OUT;
import static org.copra2d.action.Easing.QUINTIC_OUT;
import static org.copra2d.action.Easing.SINE_IN;
import static org.copra2d.action.Easing.SINE_IN_OUT;
import static org.copra2d.action.Easing.SINE_OUT;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.put;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;

/** Easings, each plotted from its own values, with a dot that a real eased action moves along the curve. */
final class EasingPage extends Page {
    private static final double SECONDS = 2;
    private static final int SEGMENTS = 120;

    private EasingPage(String title, String caption, int rows, Easing... easings) {
        super(title, caption, easings.length / rows, rows);
        for (Easing easing : easings) {
            plot(easing);
        }
    }

    static Page smooth() {
        return new EasingPage(
                "Smooth easings",
                "action.ease(easing) changes an action's pace and keeps its duration. Time runs to the right, and progress goes up.",
                3,
                SINE_IN,
                QUADRATIC_IN,
                CUBIC_IN,
                QUARTIC_IN,
                QUINTIC_IN,
                EXPONENTIAL_IN,
                SINE_OUT,
                QUADRATIC_OUT,
                CUBIC_OUT,
                QUARTIC_OUT,
                QUINTIC_OUT,
                EXPONENTIAL_OUT,
                SINE_IN_OUT,
                QUADRATIC_IN_OUT,
                CUBIC_IN_OUT,
                QUARTIC_IN_OUT,
                QUINTIC_IN_OUT,
                EXPONENTIAL_IN_OUT);
    }

    static Page lively() {
        return new EasingPage(
                "Lively easings",
                "These snap, overshoot, spring and bounce. Whatever they do on the way, they start at exactly 0 and end at exactly 1.",
                3,
                CIRCLE_IN,
                BACK_IN,
                ELASTIC_IN,
                BOUNCE_IN,
                CIRCLE_OUT,
                BACK_OUT,
                ELASTIC_OUT,
                BOUNCE_OUT,
                CIRCLE_IN_OUT,
                BACK_IN_OUT,
                ELASTIC_IN_OUT,
                BOUNCE_IN_OUT);
    }

    static Page adjustable() {
        return new EasingPage(
                "Easings that you adjust",
                "Choose a rate, a period or two control values. Any function of time from 0 to 1 will do as well.",
                2,
                LINEAR,
                Easing.in(3),
                Easing.out(3),
                Easing.inOut(3),
                Easing.bezier(1.2, -0.2),
                Easing.elasticIn(0.5),
                Easing.elasticOut(0.5),
                Easing.elasticInOut(0.5));
    }

    private void plot(Easing easing) {
        Card card = card(easing.toString());
        float width = card.getWidth() - 64;
        float height = card.getHeight() * 0.38f;
        List<Vec2> curve = new ArrayList<>();
        for (int i = 0; i <= SEGMENTS; i++) {
            float time = (float) i / SEGMENTS;
            curve.add(new Vec2(width * time, height * (float) easing.apply(time)));
        }
        Action across = moveBy(SECONDS, width, 0);
        Action up = moveBy(SECONDS, 0, height).ease(easing);
        Action rest = delayTime(0.5);

        DrawNode graph = card.add(new DrawNode(), -width / 2 - 8, -height / 2);
        graph.drawRect(new Rect(0, 0, width, height), 1, LINE);
        graph.drawPolyline(curve, 2, TEAL);
        put(graph, dot(5, AMBER), 0, 0).runAction(repeatForever(sequence(spawn(across, up), rest, place(0, 0))));
        put(graph, new LayerColor(AMBER, 12, 3), width + 12, -1.5f)
                .runAction(repeatForever(sequence(up, rest, place(width + 12, -1.5f))));
    }
}
