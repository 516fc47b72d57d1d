package org.copra2d.debug;

import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.replay.Replay;
import org.copra2d.replay.Timeline;
import org.jspecify.annotations.Nullable;

/** A timeline's keys and mouse, and when its bar is on show. A replayed game hears no input, so every key is free. */
final class TimelinePanel {
    private static final int LEAP = 60;
    private static final int MAX_DIGITS = 10;

    private final Timeline timeline;
    private final TimelineBar bar;
    private @Nullable Vec2 mouse;
    private String typed = "";
    private boolean shift;
    private boolean dismissed;
    private boolean dragging;
    private boolean pausedBeforeDrag;
    private long stoppedAt = -1;

    TimelinePanel(Timeline timeline) {
        this.timeline = timeline;
        bar = new TimelineBar(timeline);
    }

    long framesToGo() {
        return timeline.getTarget() - timeline.getFrame();
    }

    /** Tells, once for each, that the timeline has come to rest at another frame. */
    boolean hasStoppedAtAnotherFrame() {
        long before = stoppedAt;
        stoppedAt = timeline.isPaused() && !timeline.isSeeking() ? timeline.getFrame() : -1;
        return stoppedAt != before;
    }

    /** Draws the bar if it is wanted, and returns the points that it takes from the bottom of the screen. */
    float draw(Canvas canvas, Rect visible, boolean inspectorShown) {
        bar.place(canvas, visible);
        boolean pointedAt = mouse != null && (dragging || bar.covers(mouse));
        boolean inUse = inspectorShown || timeline.isPaused() || timeline.isSeeking() || !typed.isEmpty();
        return pointedAt || (inUse && !dismissed) ? bar.draw(mouse, dragging, typed) : 0;
    }

    /** Acts on an event that is the timeline's, and tells whether it is. */
    boolean take(InputEvent event) {
        return event instanceof KeyEvent key ? takeKey(key) : event instanceof MouseEvent click && takeMouse(click);
    }

    private boolean takeKey(KeyEvent event) {
        Key key = event.key();
        if (key == Key.LEFT_SHIFT || key == Key.RIGHT_SHIFT) {
            shift = !(event instanceof KeyEvent.Released);
            return false;
        }
        boolean repeats = key == Key.LEFT || key == Key.RIGHT || key == Key.F6 || key == Key.BACKSPACE;
        if (event instanceof KeyEvent.Released || (event instanceof KeyEvent.Repeated && !repeats)) {
            return false;
        }
        dismissed = key == Key.ESCAPE && typed.isEmpty() && !dismissed;
        return type(key) || press(key);
    }

    private boolean press(Key key) {
        switch (key) {
            case SPACE, F5 -> playOrPause();
            case LEFT -> move(-1);
            case RIGHT -> move(1);
            case F6 -> step(shift ? -1 : 1);
            case HOME -> jump(0);
            case END -> jump(Long.MAX_VALUE);
            case UP -> timeline.setSpeed(Math.min(Replay.MAX_SPEED, timeline.getSpeed() * 2));
            case DOWN -> timeline.setSpeed(Math.max(Replay.MIN_SPEED, timeline.getSpeed() / 2));
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean type(Key key) {
        String name = key.name();
        if (name.matches("(DIGIT|KEYPAD)_\\d")) {
            typed += typed.length() < MAX_DIGITS ? name.substring(name.length() - 1) : "";
        } else if (typed.isEmpty()) {
            return false;
        } else if (key == Key.BACKSPACE) {
            typed = typed.substring(0, typed.length() - 1);
        } else if (key == Key.ENTER || key == Key.KEYPAD_ENTER) {
            timeline.setPaused(true);
            jump(Long.parseLong(typed));
            typed = "";
        } else {
            typed = "";
            return false;
        }
        return true;
    }

    private boolean takeMouse(MouseEvent event) {
        mouse = event instanceof MouseEvent.Exited && !dragging ? null : event.location();
        if (event instanceof MouseEvent.Pressed pressed && pressed.button() == MouseButton.LEFT) {
            return click(event.location());
        }
        if (dragging && event instanceof MouseEvent.Moved) {
            timeline.seek(bar.frameAt(event.location()));
        } else if (dragging && event instanceof MouseEvent.Released up && up.button() == MouseButton.LEFT) {
            dragging = false;
            timeline.setPaused(pausedBeforeDrag);
        }
        return false;
    }

    private boolean click(Vec2 point) {
        if (bar.isOnTrack(point)) {
            dragging = true;
            pausedBeforeDrag = timeline.isPaused();
            timeline.setPaused(true);
            timeline.seek(bar.frameAt(point));
        }
        TimelineBar.Button button = bar.buttonAt(point);
        if (button != null) {
            switch (button) {
                case BACK -> move(-1);
                case PLAY -> playOrPause();
                case FORWARD -> move(1);
            }
        }
        return bar.covers(point);
    }

    /** At the end, to play is to play again. */
    private void playOrPause() {
        if (timeline.isPaused() && timeline.isAtEnd() && !timeline.isSeeking()) {
            timeline.seek(0);
        }
        timeline.setPaused(!timeline.isPaused());
    }

    private void move(int direction) {
        if (shift) {
            jump(timeline.getTarget() + (long) direction * LEAP);
        } else {
            step(direction);
        }
    }

    private void step(int direction) {
        if (direction < 0) {
            timeline.stepBack();
        } else {
            timeline.step();
        }
    }

    private void jump(long frame) {
        timeline.seek(Math.max(0, Math.min(frame, timeline.getRecording().getFrameCount())));
    }
}
