package org.copra2d.launcher.view;

import java.util.List;
import org.copra2d.input.Key;
import org.copra2d.input.MouseEvent;
import org.copra2d.launcher.cli.Console;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** Shows a page of frames or glyphs as a game would draw them, and beside it where they lie on their texture. */
final class Gallery extends Scene {
    static final int WIDTH = 1120;
    static final int HEIGHT = 680;

    private static final Color BACKGROUND = Color.rgb(0x1B1E27);
    private static final Color PANEL = Color.rgb(0x3A4050);
    private static final Color TEXT = Color.rgb(0xB8C0D4);
    private static final Color OUTLINE = Color.argb(0xA04DE3FF);
    private static final int MARGIN = 16;
    private static final int TOP = HEIGHT - 56;
    private static final int TEXTURE_WIDTH = 448;
    private static final int CAPTION_HEIGHT = 22;
    private static final int MAX_CAPTION = 200;
    private static final int MAX_ZOOM = 4;
    private static final int ROWS = 5;

    private final String title;
    private final Exhibit exhibit;
    private final float gridLeft;
    private final int columns;
    private final Node content = new Node();
    private int page;

    Gallery(String title, Exhibit exhibit, Runnable quit) {
        this.title = title;
        this.exhibit = exhibit;
        boolean packed = exhibit.items().stream().anyMatch(item -> item.source() != null);
        gridLeft = packed ? TEXTURE_WIDTH + 2 * MARGIN : MARGIN;
        columns = packed ? 5 : 10;
        addChild(new LayerColor(BACKGROUND));
        addChild(content);
        listeners().onKeyPressed(key -> {
            switch (key) {
                case RIGHT, DOWN, PAGE_DOWN, SPACE -> turn(1);
                case LEFT, UP, PAGE_UP -> turn(-1);
                default -> {}
            }
        });
        listeners().onKeyPressed(Key.ESCAPE, quit);
        listeners().on(MouseEvent.Scrolled.class, wheel -> turn((int) -Math.signum(wheel.dy())));
        turn(0);
    }

    private void turn(int by) {
        int perPage = ROWS * columns;
        int count = exhibit.items().size();
        int pages = Math.max(1, (count + perPage - 1) / perPage);
        page = Math.floorMod(page + by, pages);
        List<Exhibit.Item> items = exhibit.items().subList(page * perPage, Math.min(count, (page + 1) * perPage));
        content.removeAllChildren();
        String heading = title + ": " + count + " " + exhibit.noun()
                + (pages == 1 ? "" : ", page " + (page + 1) + " of " + pages + " (arrow keys turn it)");
        fit(label(heading, 20), new Rect(MARGIN, TOP + MARGIN, WIDTH - 2 * MARGIN, 28), 1);
        showTexture(items);
        float width = (WIDTH - gridLeft - MARGIN / 2f) / columns;
        float height = (TOP - MARGIN / 2f) / ROWS;
        for (int i = 0; i < items.size(); i++) {
            int row = i / columns;
            showItem(
                    items.get(i),
                    new Rect(gridLeft + i % columns * width, TOP - (row + 1) * height, width - 8, height));
        }
    }

    private void showItem(Exhibit.Item item, Rect cell) {
        Rect box = new Rect(cell.x(), cell.y() + CAPTION_HEIGHT, cell.width(), cell.height() - CAPTION_HEIGHT);
        Node picture = item.node().get();
        Vec2 anchor = picture.getAnchorPoint();
        Rect bounds = fitOnPanel(picture, box);
        if (!anchor.equals(picture.getAnchorPoint())) {
            DrawNode dot = new DrawNode();
            dot.drawSolidCircle(
                    new Vec2(bounds.x() + anchor.x() * bounds.width(), bounds.y() + anchor.y() * bounds.height()),
                    3,
                    OUTLINE);
            content.addChild(dot);
        }
        fit(label(item.caption(), 12), new Rect(cell.x(), cell.y() + 4, cell.width(), CAPTION_HEIGHT - 6), 1);
    }

    /** A font may have several textures, of which this shows the one that the page starts on. */
    private void showTexture(List<Exhibit.Item> items) {
        Exhibit.Source first = items.isEmpty() ? null : items.get(0).source();
        if (first == null) {
            return;
        }
        Texture texture = first.texture();
        Rect bounds = fitOnPanel(new Sprite(texture), new Rect(MARGIN, MARGIN, TEXTURE_WIDTH, TOP - MARGIN));
        float scale = bounds.width() / texture.getWidth();
        DrawNode outlines = new DrawNode();
        for (Exhibit.Item item : items) {
            Exhibit.Source source = item.source();
            if (source != null && source.texture().equals(texture)) {
                Rect rect = source.rect();
                float x = bounds.x() + rect.x() * scale;
                float y = bounds.maxY() - rect.maxY() * scale;
                outlines.drawRect(new Rect(x, y, rect.width() * scale, rect.height() * scale), 1, OUTLINE);
            }
        }
        content.addChild(outlines);
    }

    /** The panel shows the content size, and so what was trimmed. */
    private Rect fitOnPanel(Node node, Rect box) {
        Rect bounds = fit(node, box, node instanceof Sprite ? MAX_ZOOM : 1);
        DrawNode panel = new DrawNode();
        panel.drawSolidRect(bounds, PANEL);
        content.addChild(panel, -1);
        return bounds;
    }

    /** Centres a node in a box, as large as fits, and returns what it covers. */
    private Rect fit(Node node, Rect box, float maxZoom) {
        float scale = Math.min(maxZoom, Math.min(box.width() / node.getWidth(), box.height() / node.getHeight()));
        node.setAnchorPoint(0.5f, 0.5f);
        node.setScale(scale, scale);
        node.setPosition(box.center().x(), box.center().y());
        content.addChild(node);
        return node.getBoundingBox();
    }

    private static Label label(String text, float size) {
        Label label = new Label(Console.printable(text.substring(Math.max(0, text.length() - MAX_CAPTION))), size);
        label.setColor(TEXT);
        return label;
    }
}
