package org.copra2d.debug;

import java.util.EnumSet;
import java.util.Set;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;

/**
 * The inspector's keys and mouse. A repeat or a release goes where its press went, whatever has been shown or hidden
 * since, so the game never has a key stuck down and never hears half of a keystroke.
 */
final class Controls {
    private static final Set<Key> PLAYBACK_KEYS = Set.of(Key.F5, Key.F6, Key.F7);
    private static final Set<Key> LIST_KEYS = Set.of(Key.F8, Key.F9, Key.F10, Key.PAGE_UP, Key.PAGE_DOWN);
    private static final Set<Key> REPEATING_KEYS = Set.of(Key.F6, Key.PAGE_UP, Key.PAGE_DOWN);
    private static final int LINES_PER_NOTCH = 3;

    private final InspectorTool tool;
    private final Key toggle;
    private final Set<Key> takenKeys = EnumSet.noneOf(Key.class);
    private boolean clickTaken;

    Controls(InspectorTool tool, Key toggle) {
        if (PLAYBACK_KEYS.contains(toggle) || LIST_KEYS.contains(toggle)) {
            throw new IllegalArgumentException(
                    "key must not be F5 to F10, PAGE_UP or PAGE_DOWN, which the overlay uses, but is " + toggle);
        }
        this.tool = tool;
        this.toggle = toggle;
    }

    /** Acts on an event that is the inspector's, and tells whether it is. */
    boolean take(InputEvent event) {
        return event instanceof KeyEvent key ? takeKey(key) : event instanceof MouseEvent mouse && takeMouse(mouse);
    }

    private boolean takeKey(KeyEvent event) {
        Key key = event.key();
        if (event instanceof KeyEvent.Released) {
            return takenKeys.remove(key);
        }
        if (event instanceof KeyEvent.Repeated) {
            if (takenKeys.contains(key) && REPEATING_KEYS.contains(key) && isInUse(key)) {
                press(key);
            }
            return takenKeys.contains(key);
        }
        if (!isInUse(key)) {
            takenKeys.remove(key);
            return false;
        }
        takenKeys.add(key);
        press(key);
        return true;
    }

    private boolean isInUse(Key key) {
        return key == toggle
                || (PLAYBACK_KEYS.contains(key) && (tool.isShown() || !tool.playback.isNormal()))
                || (LIST_KEYS.contains(key) && tool.isShown());
    }

    private void press(Key key) {
        Overlay overlay = tool.shownOverlay();
        int page = overlay == null ? 0 : overlay.pageSize();
        switch (key) {
            case F5 -> tool.playback.setFrozen(!tool.playback.isFrozen());
            case F6 -> tool.playback.step();
            case F7 -> tool.playback.cycleSpeed();
            case F8 -> tool.census.cycleOrder();
            case F9 -> tool.census.cycleFilter();
            case F10 -> tool.census.toggleGrouping();
            case PAGE_UP -> tool.census.scroll(-page);
            case PAGE_DOWN -> tool.census.scroll(page);
            default -> tool.setShown(!tool.isShown());
        }
    }

    private boolean takeMouse(MouseEvent event) {
        if (event instanceof MouseEvent.Released released && released.button() == MouseButton.LEFT) {
            boolean taken = clickTaken;
            clickTaken = false;
            return taken;
        }
        Overlay overlay = tool.shownOverlay();
        boolean over = overlay != null && overlay.covers(event.location());
        if (event instanceof MouseEvent.Pressed pressed && pressed.button() == MouseButton.LEFT) {
            if (overlay != null && over) {
                overlay.click(event.location());
            }
            clickTaken = over;
            return over;
        }
        if (event instanceof MouseEvent.Scrolled scrolled && over) {
            tool.census.scroll(-scrolled.dy() * LINES_PER_NOTCH);
            return true;
        }
        return false;
    }
}
