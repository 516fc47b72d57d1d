package org.copra2d.debug;

import java.util.List;
import java.util.Locale;
import org.copra2d.debug.Census.Order;
import org.copra2d.input.Key;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;

/** Lays out and draws the panel in the upper right corner. */
final class Overlay {
    private static final Color STRIPE = Color.argb(0x09FFFFFF);

    private static final float MARGIN = Pen.MARGIN;
    private static final float PADDING = Pen.PADDING;
    private static final float WIDTH = Pen.PANEL_WIDTH;
    private static final float RIGHT = WIDTH - PADDING;
    private static final float TITLE_HEIGHT = 36;
    private static final float HEADINGS_HEIGHT = 22;
    private static final float LIST_TOP = TITLE_HEIGHT + FrameGraph.HEIGHT + HEADINGS_HEIGHT;
    private static final float LINE_HEIGHT = 36;
    private static final float FOOTER_HEIGHT = 54;

    // Where the columns of figures end.
    private static final float COLUMN = 64;
    private static final float CALLS = RIGHT - COLUMN - 4;
    private static final float LEFT = CALLS - COLUMN;
    private static final float EVERY = LEFT - COLUMN + 4;

    private final Pen pen = new Pen();
    private final Census census;
    private final Playback playback;
    private final Key key;
    private List<Line> page = List.of();
    private int pageSize = 1;
    private float height;

    Overlay(Census census, Playback playback, Key key) {
        this.census = census;
        this.playback = playback;
        this.key = key;
    }

    int pageSize() {
        return pageSize;
    }

    boolean covers(Vec2 world) {
        return new Rect(0, 0, WIDTH, height).contains(new Vec2(pen.toX(world.x()), pen.toY(world.y())));
    }

    void click(Vec2 world) {
        int index = (int) Math.floor((pen.toY(world.y()) - LIST_TOP) / LINE_HEIGHT);
        if (index >= 0 && index < page.size()) {
            census.click(page.get(index));
        }
    }

    /** Leaves {@code taken} points free at the bottom of the screen. */
    void draw(Canvas canvas, Rect visible, float taken, FrameHistory history) {
        float scale = begin(canvas, visible);
        // Where there is no room beside the panel, the game keeps some below it.
        float share = visible.width() / scale < 1.5f * WIDTH ? 0.78f : 1;
        float room = share * (visible.height() - taken) / scale - 2 * MARGIN - LIST_TOP - FOOTER_HEIGHT;
        pageSize = Math.max(1, (int) (room / LINE_HEIGHT));
        List<Line> lines = census.result().lines();
        int first = census.firstOnPage(pageSize);
        page = lines.subList(first, Math.min(lines.size(), first + pageSize));
        float listBottom = LIST_TOP + Math.max(1, page.size()) * LINE_HEIGHT;
        height = listBottom + FOOTER_HEIGHT;

        drawPanel(0, height);
        drawTitle();
        FrameGraph.draw(pen, history, PADDING, TITLE_HEIGHT, RIGHT - PADDING);
        drawHeadings(first);
        drawFooter(listBottom);
        drawScrollBar(first, lines.size());
        for (int i = 0; i < page.size(); i++) {
            drawLine(page.get(i), LIST_TOP + i * LINE_HEIGHT, (first + i) % 2 == 0);
        }
        if (page.isEmpty()) {
            pen.text("Nothing to list", PADDING, LIST_TOP + LINE_HEIGHT / 2, Pen.NORMAL, Pen.MUTED, WIDTH);
        }
    }

    /** Says, while the panel is hidden, that the game is not at its own speed. */
    void drawBadge(Canvas canvas, Rect visible) {
        begin(canvas, visible);
        height = 0;
        float start = pen.textUpTo(state(), RIGHT, 14, Pen.NORMAL, Pen.WARNING, WIDTH);
        drawPanel(pen.textUpTo(key.name(), start - 8, 15, Pen.SMALL, Pen.ACCENT, WIDTH) - PADDING, 28);
    }

    /** Returns the points to a unit. */
    private float begin(Canvas canvas, Rect visible) {
        float scale = Pen.scaleFor(visible);
        pen.begin(canvas, visible.maxX() - (WIDTH + MARGIN) * scale, visible.maxY() - MARGIN * scale, scale);
        return scale;
    }

    private void drawPanel(float left, float bottom) {
        pen.panel(left, 0, WIDTH - left, bottom);
    }

    private void drawTitle() {
        float y = 19;
        Census.Result result = census.result();
        float x = pen.text("Inspector", PADDING, y, 16, Pen.TEXT, WIDTH);
        x = pen.text(Words.count(result.scheduled()) + " scheduled", x + 14, y, Pen.NORMAL, Pen.MUTED, WIDTH);
        Color still = result.still() > 0 ? Pen.WARNING : Pen.MUTED;
        pen.text(Words.count(result.still()) + " standing still", x + 12, y, Pen.NORMAL, still, WIDTH);
        pen.textUpTo(state(), RIGHT, y, Pen.NORMAL, playback.isNormal() ? Pen.RUNNING : Pen.WARNING, WIDTH);
    }

    private String state() {
        if (playback.isFrozen()) {
            return "frozen";
        }
        return playback.isNormal() ? "running" : (playback.speed() < 1 ? "slowed to " : "sped up to ") + speed();
    }

    private String speed() {
        return Words.speed(playback.speed());
    }

    private void drawHeadings(int first) {
        float y = LIST_TOP - HEADINGS_HEIGHT / 2;
        pen.box(0, LIST_TOP - HEADINGS_HEIGHT, WIDTH, HEADINGS_HEIGHT, Pen.WELL);
        float x = pen.text("NAME", PADDING, y, Pen.SMALL, colorOf(Order.NAME), COLUMN);
        int matching = census.result().matching();
        String range = (first + 1) + " to " + (first + page.size()) + " of " + Words.count(matching);
        pen.text(matching > page.size() ? range : "", x + 10, y, Pen.SMALL, Pen.MUTED, WIDTH);
        pen.textUpTo("EVERY", EVERY, y, Pen.SMALL, Pen.MUTED, COLUMN);
        pen.textUpTo("LEFT", LEFT, y, Pen.SMALL, colorOf(Order.LEFT), COLUMN);
        pen.textUpTo("CALLS", CALLS, y, Pen.SMALL, colorOf(Order.CALLS), COLUMN);
        pen.textUpTo("COST", RIGHT, y, Pen.SMALL, colorOf(Order.COST), COLUMN);
    }

    private Color colorOf(Order column) {
        return census.order() == column ? Pen.ACCENT : Pen.MUTED;
    }

    private void drawLine(Line line, float top, boolean plain) {
        boolean still = line.first.isStandingStill();
        if (!plain) {
            pen.box(0, top, WIDTH, LINE_HEIGHT, STRIPE);
        }
        pen.box(0, top + 3, 3, LINE_HEIGHT - 6, still ? Pen.WARNING : Pen.RUNNING);

        float y = top + 11;
        float size = 12;
        Color figures = still ? Pen.MUTED : Pen.TEXT;
        pen.text(line.callback(), PADDING, y, Pen.NORMAL, Pen.TEXT, EVERY - COLUMN + 10 - PADDING);
        // The smaller figures share the name's baseline.
        y++;
        pen.textUpTo(line.interval(), EVERY, y, size, figures, COLUMN);
        pen.textUpTo(Words.remaining(line.first.interval(), line.remaining), LEFT, y, size, figures, COLUMN);
        pen.textUpTo(Words.count(line.calls), CALLS, y, size, figures, COLUMN);
        pen.textUpTo(Words.cost(line.cost), RIGHT, y, size, figures, COLUMN);

        y = top + 27;
        String kind = line.first.kind().label();
        String what = line.count > 1 ? Words.count(line.count) + " " + kind + "s" : kind;
        float x = pen.text(what, PADDING, y, Pen.SMALL, line.count > 1 ? Pen.ACCENT : Pen.MUTED, WIDTH);
        x = pen.text("of " + line.owner(), x + 3, y, Pen.SMALL, Pen.MUTED, still ? 150 : RIGHT - x);
        pen.textUpTo(line.why(), RIGHT, y, Pen.SMALL, Pen.WARNING, RIGHT - x - 12);
    }

    private void drawScrollBar(int first, int total) {
        if (total > page.size()) {
            float track = page.size() * LINE_HEIGHT;
            float thumb = Math.max(16, track * page.size() / total);
            pen.box(WIDTH - 5, LIST_TOP + (track - thumb) * first / (total - page.size()), 3, thumb, Pen.MUTED);
        }
    }

    private void drawFooter(float top) {
        pen.box(0, top, WIDTH, 1, Pen.EDGE);
        drawKey(0, top + 17, "F5", playback.isFrozen() ? "go on" : "freeze");
        drawKey(1, top + 17, "F6", "step");
        drawKey(2, top + 17, "F7", "speed: " + speed());
        drawKey(3, top + 17, key.name(), "hide");
        drawKey(0, top + 38, "F8", "sort: " + census.order().name().toLowerCase(Locale.ROOT));
        drawKey(1, top + 38, "F9", "show: " + census.filter().name().toLowerCase(Locale.ROOT));
        drawKey(2, top + 38, "F10", census.isGrouped() ? "ungroup" : "group");
        drawKey(3, top + 38, "PgUp PgDn", "scroll");
    }

    private void drawKey(int column, float y, String name, String meaning) {
        float pitch = (RIGHT - PADDING) / 4;
        pen.key(name, meaning, PADDING + column * pitch, y, pitch);
    }
}
