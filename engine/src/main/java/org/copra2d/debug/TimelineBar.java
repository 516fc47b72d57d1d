package org.copra2d.debug;

import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.replay.Timeline;
import org.jspecify.annotations.Nullable;

/** Lays out and draws a timeline along the bottom of the screen: the track, the buttons, the keys and any fault. */
final class TimelineBar {
    enum Button {
        BACK,
        PLAY,
        FORWARD
    }

    private record Legend(String name, String meaning) {}

    private static final Color BEHIND = Color.rgb(0x2F5E8C);
    private static final Color HOVER = Color.argb(0x2EFFFFFF);
    private static final Color FAULT = Color.rgb(0xFF7B72);
    private static final Color FAULT_WELL = Color.argb(0x26FF7B72);

    private static final float MAX_WIDTH = 1100;
    private static final float WIDTH_FOR_ONE_ROW = 900;
    private static final float TRACK_HEIGHT = 28;
    private static final float TRACK_Y = 16;
    private static final float BUTTON_WIDTH = 30;
    private static final float BUTTON_HEIGHT = 24;
    private static final float STATUS_Y = TRACK_HEIGHT + BUTTON_HEIGHT / 2;
    private static final float KEYS_TOP = TRACK_HEIGHT + BUTTON_HEIGHT + 8;
    private static final float KEY_ROW = 21;
    private static final float FAULT_HEIGHT = 26;
    private static final float KEY_GAP = 22;
    private static final int KEYS_IN_A_ROW = 4;
    private static final List<Legend> KEYS = List.of(
            new Legend("Space", "play, pause"),
            new Legend("Left Right", "step"),
            new Legend("Shift", "60 at once"),
            new Legend("Home End", "jump"),
            new Legend("0-9 Enter", "go to"),
            new Legend("Up Down", "speed"),
            new Legend("Esc", "hide"),
            new Legend("F12", "inspect"));

    private final Pen pen = new Pen();
    private final Timeline timeline;
    private final long frames;
    private float scale;
    private float width;
    private float height;
    private boolean oneRow;

    TimelineBar(Timeline timeline) {
        this.timeline = timeline;
        frames = timeline.getRecording().getFrameCount();
    }

    /** Begins a frame. A fault's line goes above the origin, so that the track stays under the mouse. */
    void place(Canvas canvas, Rect visible) {
        scale = Pen.scaleFor(visible);
        width = Math.min(MAX_WIDTH, visible.width() / scale - 2 * Pen.MARGIN);
        oneRow = width >= WIDTH_FOR_ONE_ROW;
        height = KEYS_TOP + (oneRow ? 1 : 2) * KEY_ROW + 10;
        float left = visible.x() + (visible.width() - width * scale) / 2;
        pen.begin(canvas, left, visible.y() + (Pen.MARGIN + height) * scale, scale);
    }

    boolean covers(Vec2 world) {
        return isIn(world, 0, 0, width, height);
    }

    boolean isOnTrack(Vec2 world) {
        return isIn(world, 0, 0, width, TRACK_HEIGHT);
    }

    long frameAt(Vec2 world) {
        double share = (pen.toX(world.x()) - Pen.PADDING) / trackWidth();
        return Math.round(Math.max(0, Math.min(1, share)) * frames);
    }

    @Nullable
    Button buttonAt(Vec2 world) {
        for (Button button : Button.values()) {
            if (isIn(world, leftOf(button), TRACK_HEIGHT, BUTTON_WIDTH, BUTTON_HEIGHT)) {
                return button;
            }
        }
        return null;
    }

    /** Returns the points that it takes from the bottom of the screen. */
    float draw(@Nullable Vec2 mouse, boolean dragging, String typed) {
        Timeline.Fault fault = timeline.getFault();
        float top = fault == null ? 0 : -FAULT_HEIGHT;
        pen.panel(0, top, width, height - top);
        if (fault != null) {
            drawFault(fault);
        }
        drawTrack();
        if (mouse != null && (dragging || isOnTrack(mouse))) {
            drawHint(frameAt(mouse), top);
        }
        Button pointedAt = mouse == null || dragging ? null : buttonAt(mouse);
        for (Button button : Button.values()) {
            drawButton(button, button == pointedAt);
        }
        drawStatus(typed);
        drawKeys();
        return (Pen.MARGIN + height - top) * scale;
    }

    private void drawFault(Timeline.Fault fault) {
        float y = -FAULT_HEIGHT / 2;
        pen.box(0, -FAULT_HEIGHT, width, FAULT_HEIGHT, FAULT_WELL);
        String when = fault.frame() == 0 ? "Start-up" : "Frame " + Words.count(fault.frame());
        float x = pen.text(when, Pen.PADDING, y, 12, FAULT, width) + 10;
        pen.text(fault.summary(), x, y, 12, Pen.TEXT, width - Pen.PADDING - x);
    }

    /** The bright part is what has been played, so in a seek it shows the progress towards the handle. */
    private void drawTrack() {
        float handle = xOf(timeline.getTarget());
        float played = xOf(Math.min(timeline.getFrame(), timeline.getTarget()));
        pen.box(Pen.PADDING, TRACK_Y - 3, trackWidth(), 6, Pen.EDGE);
        pen.box(Pen.PADDING, TRACK_Y - 3, handle - Pen.PADDING, 6, BEHIND);
        pen.box(Pen.PADDING, TRACK_Y - 3, played - Pen.PADDING, 6, Pen.ACCENT);
        pen.box(handle - 2, TRACK_Y - 8, 4, 16, Pen.TEXT);
        for (long frame : timeline.getFaultyFrames()) {
            float x = xOf(frame);
            pen.box(x - 1, TRACK_Y - 8, 2, 16, FAULT);
            pen.triangle(x - 5, TRACK_Y - 13, x + 5, TRACK_Y - 13, x, TRACK_Y - 7, FAULT);
        }
    }

    private void drawHint(long frame, float top) {
        String number = Words.count(frame);
        float half = 3.5f * number.length() + 8;
        float middle = Math.max(half, Math.min(width - half, xOf(frame)));
        pen.box(xOf(frame) - 0.5f, TRACK_Y - 8, 1, 16, Pen.MUTED);
        pen.panel(middle - half, top - 25, 2 * half, 20);
        pen.textAround(number, middle, top - 15, 12, Pen.TEXT);
    }

    private void drawButton(Button button, boolean pointedAt) {
        pen.box(leftOf(button), TRACK_HEIGHT, BUTTON_WIDTH, BUTTON_HEIGHT, pointedAt ? HOVER : Pen.WELL);
        float x = leftOf(button) + BUTTON_WIDTH / 2;
        float y = STATUS_Y;
        if (button != Button.PLAY) {
            float way = button == Button.BACK ? -1 : 1;
            pen.triangle(x - 5 * way, y - 5, x - 5 * way, y + 5, x + 3 * way, y, Pen.TEXT);
            pen.box(x + 4 * way - 1, y - 5, 2, 10, Pen.TEXT);
        } else if (timeline.isPaused()) {
            pen.triangle(x - 4, y - 7, x - 4, y + 7, x + 7, y, Pen.ACCENT);
        } else {
            pen.box(x - 5, y - 6, 4, 12, Pen.ACCENT);
            pen.box(x + 1, y - 6, 4, 12, Pen.ACCENT);
        }
    }

    private void drawStatus(String typed) {
        float x = leftOf(Button.FORWARD) + BUTTON_WIDTH + 12;
        String frame = typed.isEmpty() ? "Frame " + Words.count(timeline.getTarget()) : "Go to frame " + typed + "_";
        x = pen.text(frame, x, STATUS_Y, Pen.NORMAL, typed.isEmpty() ? Pen.TEXT : Pen.ACCENT, width);
        x = pen.text("of " + Words.count(frames), x + 4, STATUS_Y, Pen.NORMAL, Pen.MUTED, width);
        boolean running = !timeline.isPaused() && !timeline.isSeeking();
        float end = pen.textUpTo(
                state(), width - Pen.PADDING, STATUS_Y, Pen.NORMAL, running ? Pen.RUNNING : Pen.WARNING, width);
        String time = Words.clock(timeline.getTime()) + " / "
                + Words.clock(timeline.getRecording().getDuration());
        pen.text(timeline.isSeeking() ? "" : time, x + 14, STATUS_Y, Pen.NORMAL, Pen.MUTED, end - x - 24);
    }

    private String state() {
        if (timeline.isSeeking()) {
            long target = timeline.getTarget();
            return "seeking " + (timeline.getFrame() >= target ? 0 : 100 * timeline.getFrame() / target) + "%";
        }
        if (timeline.getDirector().hasEnded()) {
            return "the game has ended";
        }
        String state = timeline.isAtEnd() ? "at the end" : timeline.isPaused() ? "paused" : "playing";
        return timeline.getSpeed() == 1 ? state : state + ", " + Words.speed(timeline.getSpeed());
    }

    private void drawKeys() {
        pen.box(0, KEYS_TOP, width, 1, Pen.EDGE);
        float pitch = trackWidth() / KEYS_IN_A_ROW;
        float end = Pen.PADDING - KEY_GAP;
        for (int i = 0; i < KEYS.size(); i++) {
            int row = oneRow ? 0 : i / KEYS_IN_A_ROW;
            float x = oneRow ? end + KEY_GAP : Pen.PADDING + i % KEYS_IN_A_ROW * pitch;
            end = pen.key(KEYS.get(i).name(), KEYS.get(i).meaning(), x, KEYS_TOP + 16 + row * KEY_ROW, pitch);
        }
    }

    private boolean isIn(Vec2 world, float x, float y, float across, float down) {
        return new Rect(x, y, across, down).contains(new Vec2(pen.toX(world.x()), pen.toY(world.y())));
    }

    private float trackWidth() {
        return width - 2 * Pen.PADDING;
    }

    private float xOf(long frame) {
        return Pen.PADDING + trackWidth() * frame / Math.max(1, frames);
    }

    private static float leftOf(Button button) {
        int index = switch (button) {
            case BACK -> 0;
            case PLAY -> 1;
            case FORWARD -> 2;
        };
        return Pen.PADDING + index * (BUTTON_WIDTH + 3);
    }
}
