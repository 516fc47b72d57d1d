package org.copra2d.examples.tour;

import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;
import org.copra2d.text.Label;

/** The tour's colours, measures and type. */
final class Theme {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final float MARGIN = 48;
    static final float GAP = 16;

    /** Where a page puts its cards. The navigator has the bands above and below. */
    static final Rect CONTENT = new Rect(MARGIN, 76, WIDTH - 2 * MARGIN, 520);

    static final Color BAND = Color.rgb(0x0D1220);
    static final Color BACKGROUND = Color.rgb(0x141B2D);
    static final Color CARD = Color.rgb(0x1F2940);
    static final Color LINE = Color.rgb(0x3A4866);
    static final Color MUTED = Color.rgb(0x9AA8C4);
    static final Color TEXT = Color.rgb(0xF1F4FA);
    static final Color TEAL = Color.rgb(0x4FD1C5);
    static final Color AMBER = Color.rgb(0xF6BD60);
    static final Color CORAL = Color.rgb(0xF47C7C);

    /** Backgrounds that tell one scene from the next. */
    static final List<Color> BACKDROPS = List.of(BACKGROUND, Color.rgb(0x2A7F7A), Color.rgb(0xA85560));

    static final float TITLE = 30;
    static final float BODY = 17;
    static final float CODE = 15;
    static final float SMALL = 13;

    private Theme() {}

    static Label label(String text, float size, Color color) {
        Label label = new Label(text, size);
        label.setColor(color);
        return label;
    }

    /** Returns a rounded box, anchored at its middle. It is white under its tint, so that it can take any colour. */
    static DrawNode box(float width, float height, Color color) {
        DrawNode box = new DrawNode();
        box.drawSolidRoundedRect(new Rect(0, 0, width, height), 10, Color.WHITE);
        box.setColor(color);
        box.setContentSize(width, height);
        box.setAnchorPoint(0.5f, 0.5f);
        return box;
    }

    /** Returns a box with a word in the middle. */
    static DrawNode chip(String text, float width, float height, Color color) {
        DrawNode chip = box(width, height, color);
        put(chip, label(text, CODE, color.equals(LINE) ? TEXT : BAND), width / 2, height / 2);
        return chip;
    }

    static DrawNode dot(float radius, Color color) {
        DrawNode dot = new DrawNode();
        dot.drawSolidCircle(Vec2.ZERO, radius, color);
        return dot;
    }

    /** Returns the nearest point that is at most x and y from the origin. */
    static Vec2 within(Vec2 point, float x, float y) {
        return new Vec2(Math.max(-x, Math.min(x, point.x())), Math.max(-y, Math.min(y, point.y())));
    }

    /** Adds a child at a place, and returns it. */
    static <T extends Node> T put(Node parent, T child, float x, float y) {
        child.setPosition(x, y);
        parent.addChild(child);
        return child;
    }
}
