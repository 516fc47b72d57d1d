package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.BAND;
import static org.copra2d.examples.tour.Theme.BODY;
import static org.copra2d.examples.tour.Theme.CARD;
import static org.copra2d.examples.tour.Theme.CODE;
import static org.copra2d.examples.tour.Theme.CONTENT;
import static org.copra2d.examples.tour.Theme.GAP;
import static org.copra2d.examples.tour.Theme.HEIGHT;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.MARGIN;
import static org.copra2d.examples.tour.Theme.MUTED;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.TEXT;
import static org.copra2d.examples.tour.Theme.TITLE;
import static org.copra2d.examples.tour.Theme.WIDTH;
import static org.copra2d.examples.tour.Theme.box;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;

import java.util.List;
import java.util.function.Supplier;
import org.copra2d.input.Key;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;

/** The title, the caption and the buttons that turn pages. As the notification node, it outlives every scene. */
final class Navigator extends Node {
    /** How long autoplay stays on a page. */
    static final double PAGE_SECONDS = 8;

    private static final float FOOTER = CONTENT.y() - GAP;
    private static final float HEADER = CONTENT.maxY() + GAP;
    private static final float DOT_SPACING = 18;

    private final List<Supplier<Page>> pages;
    private final boolean autoplay;
    private final Label title = label("", TITLE, TEXT);
    private final Label caption = label("", BODY, MUTED);
    private final Label number = label("", BODY, MUTED);
    private final Node marker = dot(5, TEAL);
    private final Node overlay = new Node();
    private int index;

    Navigator(List<Supplier<Page>> pages, boolean autoplay) {
        this.pages = pages;
        this.autoplay = autoplay;
        addChild(new LayerColor(BAND, WIDTH, FOOTER));
        put(this, new LayerColor(BAND, WIDTH, HEIGHT - HEADER), 0, HEADER);
        put(this, title, MARGIN, HEIGHT - 38).setAnchorPoint(0, 0.5f);
        put(this, caption, MARGIN, HEIGHT - 76).setAnchorPoint(0, 0.5f);
        put(this, number, WIDTH - MARGIN, HEIGHT - 38).setAnchorPoint(1, 0.5f);
        for (int page = 0; page < pages.size(); page++) {
            put(this, dot(3.5f, LINE), dotX(page), FOOTER / 2);
        }
        addChild(marker);
        addButton("Previous", Key.LEFT, -1, MARGIN + 60);
        addButton("Next", Key.RIGHT, 1, WIDTH - MARGIN - 60);
        addChild(overlay);
        if (autoplay) {
            timers().every(PAGE_SECONDS, dt -> turn(1));
        }
    }

    @Override
    public void onEnter() {
        getDirector().runWithScene(open());
    }

    String describe() {
        return "page " + (index + 1) + " of " + pages.size() + ", " + title.getString();
    }

    private void addButton(String text, Key key, int step, float x) {
        Node button = put(this, box(120, 36, CARD), x, FOOTER / 2);
        button.setName(text);
        put(button, label(text, CODE, TEXT), 60 - 8 * step, 18);
        put(button, new DrawNode(), 60 + 42 * step, 18)
                .drawPolyline(List.of(new Vec2(-5 * step, 5), Vec2.ZERO, new Vec2(-5 * step, -5)), 2, TEAL);
        button.listeners().onTap(() -> turn(step));
        button.listeners().onHover(over -> button.setColor(over ? LINE : CARD));
        button.listeners().onKeyPressed(pressed -> {
            if (pressed == key) {
                turn(step);
            }
        });
    }

    private void turn(int step) {
        index = Math.floorMod(index + step, pages.size());
        // A page may have pushed scenes. Of several requests in a frame, only the net change is seen.
        getDirector().popToRootScene();
        getDirector().replaceScene(open());
    }

    private Page open() {
        Page page = pages.get(index).get();
        title.setString(page.title);
        caption.setString(page.caption);
        number.setString((index + 1) + " / " + pages.size());
        marker.setPosition(dotX(index), FOOTER / 2);
        if (autoplay) {
            Robot robot = new Robot();
            page.demonstrate(robot);
            overlay.removeAllChildren();
            overlay.addChild(robot);
        }
        return page;
    }

    private float dotX(int page) {
        return WIDTH / 2f + (page - (pages.size() - 1) / 2f) * DOT_SPACING;
    }
}
