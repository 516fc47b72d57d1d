package org.copra2d.debug;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.render.TextPaint;
import org.copra2d.text.Fonts;
import org.copra2d.text.TextBlock;
import org.jspecify.annotations.Nullable;

/**
 * Draws boxes and text in the overlay's units, with y down. The n-th text of a frame uses the n-th block, which is laid
 * out again only if it has changed. All text goes above all boxes, so each is one batch.
 */
final class Pen {
    static final Color TEXT = Color.rgb(0xEEF2F7);
    static final Color MUTED = Color.rgb(0x97A3B6);
    static final Color WARNING = Color.rgb(0xFFBE55);
    static final Color ACCENT = Color.rgb(0x6CB8FF);
    static final Color WELL = Color.argb(0x14FFFFFF);
    static final Color RUNNING = Color.rgb(0x5FD38D);
    static final Color EDGE = Color.argb(0xFF39414F);
    static final float SMALL = 11;
    static final float NORMAL = 13;

    /** The room around a panel, and inside its edge. */
    static final float MARGIN = 8;

    static final float PADDING = 12;

    /** The width that a panel has even on the narrowest screen. */
    static final float PANEL_WIDTH = 524;

    private static final Color PANEL = Color.argb(0xF80E121A);
    private static final int MAX_CHARACTERS = 160;
    private static final int MIN_CHARACTERS = 4;

    private static final class Slot {
        final TextBlock block = new TextBlock("", Fonts.builtIn(), NORMAL);
        private String wanted = "";
        private float room;

        void fit(String text, float size, float maxWidth) {
            if (text.equals(wanted) && size == block.getFontSize() && maxWidth == room) {
                return;
            }
            wanted = text;
            room = maxWidth;
            if (size != block.getFontSize()) {
                block.setFontSize(size);
            }
            block.setString(Words.oneLine(text, MAX_CHARACTERS));
            int limit = block.getStringLength();
            while (block.getWidth() > maxWidth && limit > MIN_CHARACTERS) {
                limit = Math.max(MIN_CHARACTERS, Math.min(limit - 1, (int) (limit * maxWidth / block.getWidth())));
                block.setString(Words.oneLine(text, limit));
            }
        }
    }

    private final List<Slot> slots = new ArrayList<>();
    private final Affine toWorld = new Affine();
    private @Nullable Canvas canvas;
    private int used;
    private float left;
    private float top;
    private float scale = 1;

    /** Returns the points to a unit: one, except in a very small or large game. */
    static float scaleFor(Rect visible) {
        float across = visible.width() / (PANEL_WIDTH + 2 * MARGIN);
        return Math.min(across, Math.max(Math.min(1, visible.height() / 480), visible.height() / 720));
    }

    /** Begins a frame, with the origin at a world point and {@code pointsPerUnit} as the scale. */
    void begin(Canvas overlay, float worldX, float worldY, float pointsPerUnit) {
        canvas = overlay;
        used = 0;
        left = worldX;
        top = worldY;
        scale = pointsPerUnit;
    }

    float toX(float worldX) {
        return (worldX - left) / scale;
    }

    float toY(float worldY) {
        return (top - worldY) / scale;
    }

    void box(float x, float y, float width, float height, Color color) {
        requireNonNull(canvas)
                .fillRect(left + x * scale, top - (y + height) * scale, width * scale, height * scale, color);
    }

    void triangle(float x1, float y1, float x2, float y2, float x3, float y3, Color color) {
        Canvas target = requireNonNull(canvas);
        target.beginTransform(toWorld.set(scale, 0, 0, -scale, left, top));
        target.fillTriangle(x1, y1, x2, y2, x3, y3, color);
        target.end();
    }

    /** Draws a dark box with an edge around it. */
    void panel(float x, float y, float width, float height) {
        box(x, y - 1, width, 1, EDGE);
        box(x, y + height, width, 1, EDGE);
        box(x - 1, y, 1, height, EDGE);
        box(x + width, y, 1, height, EDGE);
        box(x, y, width, height, PANEL);
    }

    /** Draws a key's name on a cap, and what it does, and returns where that ends. */
    float key(String name, String meaning, float x, float y, float width) {
        float end = text(name, x + 4, y, SMALL, ACCENT, width - 40);
        box(x, y - 8, end - x + 4, 16, WELL);
        return text(meaning, end + 10, y, SMALL, TEXT, x + width - end - 10);
    }

    /** Draws one line from x, centred on y and cut short to fit, and returns where it ends. */
    float text(String text, float x, float y, float size, Color color, float maxWidth) {
        TextBlock block = next(text, size, maxWidth);
        paint(block, x, y, color);
        return x + block.getWidth();
    }

    /** Does the same up to x, and returns where it begins. */
    float textUpTo(String text, float x, float y, float size, Color color, float maxWidth) {
        TextBlock block = next(text, size, maxWidth);
        paint(block, x - block.getWidth(), y, color);
        return x - block.getWidth();
    }

    /** Draws a short line that is centred on x too. */
    void textAround(String text, float x, float y, float size, Color color) {
        TextBlock block = next(text, size, PANEL_WIDTH);
        paint(block, x - block.getWidth() / 2, y, color);
    }

    private TextBlock next(String text, float size, float maxWidth) {
        if (used == slots.size()) {
            slots.add(new Slot());
        }
        Slot slot = slots.get(used++);
        slot.fit(text, size, maxWidth);
        return slot.block;
    }

    /** Text goes above all the boxes. */
    private void paint(TextBlock block, float x, float y, Color color) {
        Canvas target = requireNonNull(canvas);
        float bottom = y + block.getHeight() / 2;
        target.beginTransform(toWorld.set(scale, 0, 0, scale, left + x * scale, top - bottom * scale));
        target.setTint(color.toArgb());
        target.setGlobalZOrder(1);
        target.drawText(block.getGlyphs(), 0, 0, TextPaint.PLAIN);
        target.end();
    }
}
