package org.copra2d.debug;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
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
    static final float SMALL = 11;
    static final float NORMAL = 13;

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
