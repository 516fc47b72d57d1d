package org.copra2d.ui;

import java.util.List;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Lets the keyboard and gamepads work the {@link MenuItem}s among its children, of which one has the focus.
 *
 * <p>The arrows, the D-pad and the left stick move the focus to the nearest item that way, and round from the last to
 * the first; Tab moves it to the next. Enter, Space and the south button press it, and it acts when they are let go.
 * The mouse moves the focus too. Of several menus that are shown, the top one gets the keys.
 */
public class Menu extends Node {
    /** How much more a step to the side counts than a step ahead, so that the focus keeps to its row or column. */
    private static final float SIDEWAYS_COST = 3;

    private @Nullable MenuItem focus;
    private @Nullable MenuItem pressed;

    /** Makes a menu of these items, with the focus on the first that is enabled. It does not place them. */
    public Menu(MenuItem... items) {
        setCascadeOpacityEnabled(true);
        for (MenuItem item : items) {
            super.addChild(item, item.getLocalZOrder());
        }
        mendFocus();
        new MenuKeys(this).listen();
    }

    @Override
    public void addChild(Node child, int z) {
        super.addChild(child, z);
        mendFocus();
    }

    /** Puts the items in a column around the menu's position, the first at the top, {@code gap} points apart. */
    public void alignItemsVertically(float gap) {
        align(new Vec2(0, -1), gap);
    }

    /** Puts the items in a row around the menu's position, the first at the left, {@code gap} points apart. */
    public void alignItemsHorizontally(float gap) {
        align(new Vec2(1, 0), gap);
    }

    /** Returns the item that Enter would choose, or null if none is enabled and visible. */
    public @Nullable MenuItem getFocus() {
        mendFocus();
        return focus;
    }

    /**
     * Moves the focus to an item.
     *
     * @throws IllegalArgumentException if it is not a child of this menu
     */
    public void setFocus(MenuItem item) {
        if (!holds(item)) {
            throw new IllegalArgumentException("cannot focus " + item + ": it is not a child of " + this);
        }
        checkThread();
        moveFocus(item);
    }

    /** Moves the focus one item in a direction, given as an offset of length 1. */
    void move(Vec2 direction) {
        MenuItem from = getFocus();
        MenuItem best = from;
        float lowest = Float.POSITIVE_INFINITY;
        boolean bestIsAhead = false;
        for (MenuItem item : usableItems()) {
            Vec2 offset = middleOf(item).minus(middleOf(from == null ? item : from));
            float along = offset.x() * direction.x() + offset.y() * direction.y();
            float aside = Math.abs(offset.x() * direction.y() - offset.y() * direction.x());
            // With nothing ahead, the lowest cost is that of the furthest item behind, which wraps round.
            float cost = along + SIDEWAYS_COST * aside;
            boolean ahead = along > 0;
            if (Math.abs(along) >= 1 && (ahead != bestIsAhead ? ahead : cost < lowest)) {
                best = item;
                lowest = cost;
                bestIsAhead = ahead;
            }
        }
        moveFocus(best);
    }

    /** Moves the focus on by {@code steps} items, in the children's order. */
    void cycle(int steps) {
        List<MenuItem> items = usableItems();
        if (!items.isEmpty()) {
            moveFocus(items.get(Math.floorMod(items.indexOf(getFocus()) + steps, items.size())));
        }
    }

    void press() {
        pressed = getFocus();
        if (pressed != null) {
            pressed.setPressed(true);
        }
    }

    /** Lets go of the item that a key has pressed, and tells whether there was one. */
    boolean release(boolean activate) {
        MenuItem item = pressed;
        pressed = null;
        if (item != null) {
            item.setPressed(false);
            if (activate && holds(item) && item.isUsable()) {
                item.activate();
            }
        }
        return item != null;
    }

    private void moveFocus(@Nullable MenuItem item) {
        if (item != focus) {
            release(false);
            if (focus != null) {
                focus.setFocused(false);
            }
            focus = item;
            if (item != null) {
                item.setFocused(true);
            }
        }
    }

    /** The focused item may have been disabled, hidden or removed. */
    private void mendFocus() {
        if (focus == null || !holds(focus) || !focus.isUsable()) {
            moveFocus(usableItems().stream().findFirst().orElse(null));
        }
    }

    private void align(Vec2 direction, float gap) {
        List<MenuItem> items = items();
        float total = gap * (items.size() - 1);
        for (MenuItem item : items) {
            total += extent(item, direction);
        }
        float start = -total / 2;
        for (MenuItem item : items) {
            float extent = extent(item, direction);
            Vec2 middle = direction.times(start + extent / 2);
            item.setPosition(item.getPosition().plus(middle).minus(middleOf(item)));
            start += extent + gap;
        }
    }

    private static float extent(MenuItem item, Vec2 direction) {
        item.fit();
        Rect box = item.getBoundingBox();
        return direction.x() != 0 ? box.width() : box.height();
    }

    private static Vec2 middleOf(MenuItem item) {
        return item.getBoundingBox().center();
    }

    private boolean holds(MenuItem item) {
        return item.getParent() == this;
    }

    private List<MenuItem> items() {
        return getChildren().stream()
                .filter(MenuItem.class::isInstance)
                .map(MenuItem.class::cast)
                .toList();
    }

    private List<MenuItem> usableItems() {
        return items().stream().filter(MenuItem::isUsable).toList();
    }
}
