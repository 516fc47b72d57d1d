package org.copra2d.debug;

import java.util.List;
import java.util.Locale;
import org.copra2d.internal.profile.Phase;
import org.copra2d.math.Color;

/** Draws the latest frames as bars that are stacked by phase, newest on the right, and a legend with each one's mean. */
final class FrameGraph {
    static final float HEIGHT = 134;

    private static final List<Phase> PHASES = List.of(Phase.values());
    private static final float BARS_TOP = 18;
    private static final float BARS_HEIGHT = 60;
    private static final int LEGEND_COLUMNS = 5;
    private static final float LEGEND_LINE = 16;
    private static final Color GRID = Color.argb(0x28FFFFFF);

    /** The scale follows all but the slowest frames, so that one stall does not flatten the rest. */
    private static final double SHARE_IN_SCALE = 0.95;

    private static final double MIN_SCALE = 0.5;

    private FrameGraph() {}

    static void draw(Pen pen, FrameHistory history, float x, float y, float width) {
        double top = MIN_SCALE;
        double needed = 1.15 * history.work(SHARE_IN_SCALE);
        while (top < needed) {
            top *= 2;
        }
        String summary = format("Work per frame: median %.2f ms, worst %.2f ms", history.work(0.5), history.work(1));
        pen.text(summary, x, y + 7, Pen.SMALL, Pen.MUTED, width);
        pen.textUpTo(format(top < 1 ? "%.1f ms" : "%.0f ms", top), x + width, y + 7, Pen.SMALL, Pen.MUTED, width);
        pen.box(x, y + BARS_TOP, width, BARS_HEIGHT, Pen.WELL);
        drawBars(pen, history, x, y + BARS_TOP + BARS_HEIGHT, width, top);
        pen.box(x, y + BARS_TOP, width, 1, GRID);
        pen.box(x, y + BARS_TOP + BARS_HEIGHT / 2, width, 1, GRID);
        drawLegend(pen, history, x, y + BARS_TOP + BARS_HEIGHT + 13, width);
    }

    private static void drawBars(Pen pen, FrameHistory history, float x, float floor, float width, double top) {
        float pitch = width / FrameHistory.LENGTH;
        for (int age = 0; age < history.size(); age++) {
            float reached = 0;
            for (Phase phase : PHASES) {
                float height =
                        Math.min(BARS_HEIGHT - reached, (float) (history.millis(age, phase) / top * BARS_HEIGHT));
                if (height > 0) {
                    reached += height;
                    pen.box(x + width - (age + 1) * pitch + 1, floor - reached, pitch - 1, height, colorOf(phase));
                }
            }
        }
    }

    private static void drawLegend(Pen pen, FrameHistory history, float x, float y, float width) {
        float gap = 14;
        float pitch = (float) Math.floor((width + gap) / LEGEND_COLUMNS);
        for (int i = 0; i < PHASES.size(); i++) {
            Phase phase = PHASES.get(i);
            int line = i / LEGEND_COLUMNS;
            float left = x + i % LEGEND_COLUMNS * pitch;
            float middle = y + line * LEGEND_LINE;
            pen.box(left, middle - 4, 8, 8, colorOf(phase));
            pen.text(phase.label(), left + 13, middle, Pen.SMALL, Pen.MUTED, pitch);
            pen.textUpTo(format("%.2f", history.mean(phase)), left + pitch - gap, middle, Pen.SMALL, Pen.TEXT, pitch);
        }
    }

    private static Color colorOf(Phase phase) {
        return Color.rgb(
                switch (phase) {
                    case INPUT -> 0xE8EAF0;
                    case EVENTS -> 0xB9936C;
                    case FIXED_UPDATES -> 0x35D0D6;
                    case ACTIONS -> 0xC18CFF;
                    case UPDATES -> 0x5FD38D;
                    case TIMERS -> 0xFFD95A;
                    case SCRIPT_TIMERS -> 0xFF9447;
                    case POSTS -> 0xFF8FC7;
                    case SCENE_SWITCH -> 0xF2555A;
                    case VISIT -> 0x74C0FF;
                    case TOOLS -> 0x7C879B;
                    case RENDER -> 0x4169E1;
                    case SWAP -> 0x323B4D;
                });
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
