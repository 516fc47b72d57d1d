package org.copra2d.ui;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.copra2d.internal.event.Callbacks;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.FrameEvent;
import org.copra2d.scene.Layer;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Lets the keyboard and gamepads work the {@link MenuItem}s among its children, of which one has the focus.
 *
 * <p>The arrows, the D-pad and the left stick move the focus to the nearest item that way, and round from the last to
 * the first; Tab moves it to the next. Enter, Space and the south button choose it.
 * The mouse moves the focus too. Of several menus that are shown, the top one gets the keys.
 *
 * <p>Unlike other layers, it starts with no size, and turns and scales about its position.
 */
public class Menu extends Layer {
    /** How much a step to the side counts when the focus wraps round, so that it keeps to its row or column. */
    private static final float SIDEWAYS_COST = 3;

    private @Nullable MenuItem focus;
    private @Nullable MenuItem pressed;
    private @Nullable Node barrier;
    private @Nullable Runnable onCancel;
    private Consumer<MenuItem> onFocus = item -> {};
    private Consumer<MenuItem> onChoose = item -> {};
    private BooleanSupplier stillHeld = () -> false;
    private boolean disabledItemsFocusable;
    private boolean enabled = true;
    private boolean focusEnabled = true;
    private boolean sliding;

    /** Makes a menu of these items, with the focus on the first that is enabled. It does not place them. */
    public Menu(MenuItem... items) {
        setContentSize(0, 0);
        setAnchorPoint(0, 0);
        setIgnoreAnchorPointForPosition(false);
        setCascadeOpacityEnabled(true);
        for (MenuItem item : List.of(items)) {
            super.addChild(item, item.getLocalZOrder());
        }
        mendFocus();
        new MenuKeys(this).listen();
        listeners().onTouchAndSwallow(new SlidingFinger(this));
        listeners().on(FrameEvent.AFTER_VISIT, this::refresh);
    }

    @Override
    public void addChild(Node child, int z) {
        super.addChild(child, z);
        mendFocusAfter(child);
    }

    /** Puts the items in a column around the menu's position, the first at the top, {@code gap} points apart. */
    public void alignItemsVertically(float gap) {
        align(new Vec2(0, -1), gap);
    }

    /** Puts the items in a row around the menu's position, the first at the left, {@code gap} points apart. */
    public void alignItemsHorizontally(float gap) {
        align(new Vec2(1, 0), gap);
    }

    /** Returns the item that Enter would choose, or null if none can have the focus. */
    public @Nullable MenuItem getFocus() {
        mendFocus();
        return focus;
    }

    /**
     * Moves the focus to an item, unless the menu is disabled or has no focus.
     *
     * @throws IllegalArgumentException if it is not a child of this menu
     */
    public void setFocus(MenuItem item) {
        if (!holds(item)) {
            throw new IllegalArgumentException("cannot focus " + item + ": it is not a child of " + this);
        }
        checkThread();
        moveFocus(takesKeys() ? item : null);
    }

    /** Has {@code callback} told of the item that has the focus, now and at each move. */
    public void onFocus(Consumer<MenuItem> callback) {
        checkThread();
        requireNonNull(callback, "callback is null");
        MenuItem item = getFocus();
        onFocus = onFocus.andThen(callback);
        if (item != null) {
            callback.accept(item);
        }
    }

    /** Has {@code callback} told of each item that is chosen, just before it acts: the place for a click's sound. */
    public void onChoose(Consumer<MenuItem> callback) {
        checkThread();
        onChoose = onChoose.andThen(requireNonNull(callback, "callback is null"));
    }

    /** Runs {@code callback} for Escape, the east button and a tap beside a modal menu. With none, the game gets them. */
    public void onCancel(Runnable callback) {
        checkThread();
        onCancel = Callbacks.both(onCancel, callback);
    }

    /** Lets disabled items have the focus, so that they can explain themselves. They still cannot be chosen. */
    public void setDisabledItemsFocusable(boolean allow) {
        checkThread();
        disabledItemsFocusable = allow;
    }

    /** Keeps the player's input from all under the menu, and from polling, while it is shown. Releases pass. */
    public void setModal(boolean modal) {
        checkThread();
        if (modal && (barrier == null || barrier.getParent() == null)) {
            barrier = new Barrier(this);
            addChild(barrier, Integer.MIN_VALUE);
        } else if (!modal && barrier != null) {
            barrier.removeFromParent();
            barrier = null;
        }
    }

    /** Tells whether the menu can be used, as it can at first. */
    public boolean isEnabled() {
        return enabled;
    }

    /** With false, the menu has no focus, and its items let new touches and keys pass without looking disabled. */
    public void setEnabled(boolean enable) {
        checkThread();
        enabled = enable;
        mendFocus();
    }

    /** Tells whether the menu has a focus for the keyboard and gamepads to move, as it has at first. */
    public boolean isFocusEnabled() {
        return focusEnabled;
    }

    /** With false, no item has the focus, and the game hears the keys and gamepads. Touches and clicks still work. */
    public void setFocusEnabled(boolean enable) {
        checkThread();
        focusEnabled = enable;
        mendFocus();
    }

    /** Tells whether a finger may slide from item to item, which at first it may not. */
    public boolean isSliding() {
        return sliding;
    }

    /**
     * With true, the menu follows one finger from item to item, and chooses the one on which it is lifted. Other fingers
     * pass, and so does one that comes down on a disabled item. Of items that overlap, the first child is taken.
     */
    public void setSliding(boolean slide) {
        checkThread();
        sliding = slide;
    }

    @Nullable
    Runnable cancelAction() {
        return enabled ? onCancel : null;
    }

    void chosen(MenuItem item) {
        onChoose.accept(item);
    }

    boolean canFocus(MenuItem item) {
        boolean paused = item.isTreePaused() || (item.isRunning() && item.isPaused());
        return takesKeys()
                && holds(item)
                && item.isVisible()
                && !paused
                && (disabledItemsFocusable || item.isEnabled());
    }

    /** Moves the focus one item in a direction, given as an offset of length 1. */
    void move(Vec2 direction) {
        MenuItem from = getFocus();
        MenuItem best = from;
        float lowest = Float.POSITIVE_INFINITY;
        boolean bestIsAhead = false;
        for (MenuItem item : focusableItems()) {
            Vec2 offset = middleOf(item).minus(middleOf(from == null ? item : from));
            float along = offset.x() * direction.x() + offset.y() * direction.y();
            float aside = Math.abs(offset.x() * direction.y() - offset.y() * direction.x());
            boolean ahead = along > 0;
            // With nothing ahead, the lowest cost is that of the furthest item behind, which wraps round.
            float cost = ahead ? offset.length() + aside : along + SIDEWAYS_COST * aside;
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
        List<MenuItem> items = focusableItems();
        if (!items.isEmpty()) {
            moveFocus(items.get(Math.floorMod(items.indexOf(getFocus()) + steps, items.size())));
        }
    }

    /** Chooses the focused item, which looks pressed for as long as {@code held} says so. */
    void press(BooleanSupplier held) {
        release();
        MenuItem item = getFocus();
        if (item != null) {
            pressed = item;
            stillHeld = held;
            item.setPressed(true);
            item.activate();
        }
    }

    private void release() {
        if (pressed != null) {
            MenuItem item = pressed;
            pressed = null;
            item.setPressed(false);
        }
    }

    /** Asks once a frame, because a release or a change to an item may have come while the menu heard nothing. */
    private void refresh() {
        if (pressed != null && !stillHeld.getAsBoolean()) {
            release();
        }
        mendFocus();
    }

    private void moveFocus(@Nullable MenuItem item) {
        if (item != focus) {
            release();
            if (focus != null) {
                focus.setFocused(false);
            }
            focus = item;
            if (item != null) {
                item.setFocused(true);
                onFocus.accept(item);
            }
        }
    }

    /** Like {@link #mendFocus}, but a menu that had nothing to focus searches again only if this child now qualifies. */
    void mendFocusAfter(Node changed) {
        if (focus != null || (changed instanceof MenuItem item && canFocus(item))) {
            mendFocus();
        }
    }

    /** The focused item may have been disabled, hidden or removed, and then the nearest takes over. */
    private void mendFocus() {
        if (focus == null || !canFocus(focus)) {
            moveFocus(takesKeys() ? nearestToFocus() : null);
        }
    }

    /** With no focus, that is the first item that can have it. */
    private @Nullable MenuItem nearestToFocus() {
        Vec2 from = focus == null ? null : middleOf(focus);
        MenuItem nearest = null;
        float shortest = Float.POSITIVE_INFINITY;
        for (int i = 0; i < getChildrenCount() && shortest > 0; i++) {
            if (getChildAt(i) instanceof MenuItem item && canFocus(item)) {
                float distance = from == null ? 0 : middleOf(item).distanceTo(from);
                if (nearest == null || distance < shortest) {
                    nearest = item;
                    shortest = distance;
                }
            }
        }
        return nearest;
    }

    private void align(Vec2 direction, float gap) {
        List<MenuItem> items = getChildren(MenuItem.class);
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
        Rect box = item.getBoundingBox();
        return direction.x() != 0 ? box.width() : box.height();
    }

    private static Vec2 middleOf(MenuItem item) {
        return item.getBoundingBox().center();
    }

    boolean takesKeys() {
        return enabled && focusEnabled;
    }

    boolean holds(MenuItem item) {
        return item.getParent() == this;
    }

    private List<MenuItem> focusableItems() {
        return getChildren(MenuItem.class).stream().filter(this::canFocus).toList();
    }
}
