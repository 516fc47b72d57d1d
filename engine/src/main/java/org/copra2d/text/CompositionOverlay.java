package org.copra2d.text;

import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.render.TextPaint;
import org.copra2d.scene.FrameTool;
import org.jspecify.annotations.Nullable;

/**
 * Shows the text that an input method is composing, for a back end on a system that does not show it itself. It lies
 * above the game, black on white and underlined, and is no part of any scene or recording.
 */
public final class CompositionOverlay implements FrameTool {
    private static final int MAX_CHARACTERS = 200;
    private static final TextPaint BLACK = TextPaint.PLAIN.withColor(Color.BLACK);

    private @Nullable TextBlock line;
    private Rect caret = new Rect(0, 0, 0, 0);

    /** Makes an overlay that shows nothing. */
    public CompositionOverlay() {}

    /** Shows {@code text} from the lower left corner of {@code caret}, or as near to it as stays visible. */
    public void show(String text, Rect caret) {
        String shown = text.substring(Math.max(0, text.length() - MAX_CHARACTERS));
        if (line == null || !line.getString().equals(shown) || !this.caret.equals(caret)) {
            this.caret = caret;
            line = new TextBlock(
                    shown, Fonts.builtIn(), Math.min(Math.max(8, 0.8f * caret.height()), Label.MAX_FONT_SIZE));
        }
    }

    /** Shows nothing. */
    public void hide() {
        line = null;
    }

    @Override
    public void drawOverlay(Canvas canvas, Rect visible) {
        TextBlock shown = line;
        if (shown == null) {
            return;
        }
        float width = shown.getWidth();
        float height = shown.getHeight();
        float x = Math.min(Math.max(caret.x(), visible.x()), visible.maxX() - width);
        float y = Math.min(Math.max(caret.y(), visible.y()), visible.maxY() - height);
        canvas.fillRect(x, y, width, height, Color.WHITE);
        canvas.fillRect(x, y, width, height / 16, Color.BLACK);
        canvas.drawText(shown.getGlyphs(), x, y, BLACK);
    }
}
