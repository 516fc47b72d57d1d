package org.copra2d.internal.render;

import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;

/** The panel of statistics in the lower left corner. It is one draw call and allocates nothing. */
public final class StatsDisplay {
    private static final Color PANEL = Color.argb(0xC0101418);
    private static final Color NAME = Color.rgb(0x9FB3C8);

    // In dots of the font.
    private static final int MARGIN = 2;
    private static final int PADDING = 3;
    private static final int LINE = PixelFont.HEIGHT + 2;
    private static final int WIDTH = 14 * PixelFont.ADVANCE - 1 + 2 * PADDING;
    private static final int HEIGHT = 5 * LINE - 2 + 2 * PADDING;

    /** A dot grows by a pixel for each this many pixels of the frame's height. */
    private static final int FRAME_DOTS = 300;

    private static final int MAX_SHOWN = 9_999_999;

    private StatsDisplay() {}

    /** Draws the panel in a layer of its own. Times are in milliseconds. */
    public static void draw(
            Renderer renderer, Rect visible, double fps, double msPerFrame, double worstMs, int drawCalls, int timers) {
        View view = renderer.out.view;
        int pixels = Math.max(1, view.height / FRAME_DOTS);
        float across = pixels * visible.width() / view.width;
        float up = pixels * visible.height() / view.height;
        Canvas canvas = renderer.canvas();
        int entered = renderer.enterLayer();
        renderer.toWorld().set(across, 0, 0, up, visible.x(), visible.y());
        canvas.fillRect(MARGIN, MARGIN, WIDTH, HEIGHT, PANEL);
        drawLine(canvas, 4, "FPS", fps * 10, 1);
        drawLine(canvas, 3, "MS", msPerFrame * 100, 2);
        drawLine(canvas, 2, "WORST", worstMs * 100, 2);
        drawLine(canvas, 1, "DRAWS", drawCalls, 0);
        drawLine(canvas, 0, "TIMERS", timers, 0);
        renderer.leave(entered);
    }

    /** Draws a name on the left, and on the right a number whose last {@code decimals} digits follow a point. */
    private static void drawLine(Canvas canvas, int line, String name, double number, int decimals) {
        int y = MARGIN + PADDING + line * LINE;
        for (int i = 0; i < name.length(); i++) {
            PixelFont.draw(canvas, name.charAt(i), MARGIN + PADDING + i * PixelFont.ADVANCE, y, NAME);
        }
        long rest = Math.max(0, Math.min(MAX_SHOWN, Math.round(number)));
        int x = MARGIN + WIDTH - PADDING + 1;
        for (int digits = 0; rest > 0 || digits <= decimals; digits++) {
            if (digits == decimals && decimals > 0) {
                x -= PixelFont.ADVANCE;
                PixelFont.draw(canvas, '.', x, y, Color.WHITE);
            }
            x -= PixelFont.ADVANCE;
            PixelFont.draw(canvas, (char) ('0' + rest % 10), x, y, Color.WHITE);
            rest /= 10;
        }
    }
}
