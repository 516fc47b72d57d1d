package org.copra2d.ui;

import java.util.function.Consumer;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.copra2d.internal.event.Callbacks;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Something to click or tap, anchored at its middle. In a {@link Menu}, the keyboard and gamepads work it too.
 * {@link Button} and {@link Toggle} are ready to use. A subclass sets its content size, which is what a touch must hit,
 * and overrides {@link #showState} and {@link #activated}.
 */
public abstract class MenuItem extends Node {
    /** What an item is doing, which decides how it looks. */
    public enum State {
        NORMAL,
        /** The mouse is over it or, in a menu, it is the one that Enter would choose. */
        FOCUSED,
        PRESSED,
        DISABLED
    }

    private @Nullable Integer touchId;
    private @Nullable Consumer<State> onState;
    private @Nullable State announced;
    private boolean enabled = true;
    private boolean focused;
    private boolean pressed;

    /** Makes an item that is enabled, and has no size and no children. */
    protected MenuItem() {
        setAnchorPoint(0.5f, 0.5f);
        listeners().onTouchAndSwallow(new Finger());
        listeners().onHover(this::hovered);
    }

    /** Makes the item look as it should in a state. It may be told the same state twice running. */
    protected abstract void showState(State state);

    /** Does what the item is for, when it is chosen. */
    protected abstract void activated();

    /** Tells whether the item hears touches and the mouse while its parent is no menu. Unless overridden, it does. */
    protected boolean worksOutsideMenus() {
        return true;
    }

    /** Does what a click does, unless the item is disabled. */
    public final void activate() {
        checkThread();
        if (enabled) {
            if (getParent() instanceof Menu menu) {
                menu.chosen(this);
            }
            activated();
        }
    }

    /** Returns what the item is doing. */
    public final State getState() {
        if (!enabled) {
            return State.DISABLED;
        }
        if (pressed) {
            return State.PRESSED;
        }
        return focused ? State.FOCUSED : State.NORMAL;
    }

    /** Has {@code callback} show the item's state, now and at each change, in place of the scaling and fading. */
    public final void onState(Consumer<State> callback) {
        checkThread();
        boolean first = onState == null;
        onState = Callbacks.both(onState, callback);
        if (first) {
            refresh();
        } else {
            callback.accept(getState());
        }
    }

    /** Tells whether the item can be used. */
    public final boolean isEnabled() {
        return enabled;
    }

    /** Lets the item be used, or not. Unless its menu slides, a disabled item still keeps touches from what is under it. */
    public final void setEnabled(boolean enable) {
        checkThread();
        enabled = enable;
        pressed &= enable;
        refresh();
        if (getParent() instanceof Menu menu) {
            menu.mendFocusAfter(this);
        }
    }

    /** Shows the item as held down, as a finger does, or lets it go. It is not chosen, and a disabled one is never held. */
    public final void setPressed(boolean press) {
        checkThread();
        pressed = press && enabled;
        refresh();
    }

    final void setFocused(boolean focus) {
        focused = focus;
        refresh();
    }

    final boolean isShownByGame() {
        return onState != null;
    }

    final void refresh() {
        State state = getState();
        showState(state);
        if (onState != null && state != announced) {
            announced = state;
            onState.accept(state);
        }
    }

    private void hovered(boolean over) {
        if (!(getParent() instanceof Menu menu)) {
            setFocused(over && worksOutsideMenus());
        } else if (over && menu.canFocus(this)) {
            menu.setFocus(this);
        }
    }

    private boolean takesOwnTouches() {
        return getParent() instanceof Menu menu ? menu.isEnabled() && !menu.isSliding() : worksOutsideMenus();
    }

    /** The first finger on the item works it; others are swallowed and ignored. */
    private final class Finger implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            if (!takesOwnTouches() || !isOver(touch)) {
                return false;
            }
            if (touchId == null && enabled) {
                touchId = touch.id();
                if (getParent() instanceof Menu menu) {
                    menu.setFocus(MenuItem.this);
                }
                setPressed(true);
            }
            return true;
        }

        @Override
        public void onTouchMoved(Touch touch) {
            if (isMine(touch)) {
                setPressed(isOver(touch));
            }
        }

        @Override
        public void onTouchEnded(Touch touch) {
            boolean clicked = isMine(touch) && isOver(touch);
            onTouchCancelled(touch);
            if (clicked) {
                activate();
            }
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            if (isMine(touch)) {
                touchId = null;
                setPressed(false);
            }
        }

        private boolean isMine(Touch touch) {
            return touchId != null && touchId == touch.id();
        }

        private boolean isOver(Touch touch) {
            return isShown() && containsWorldPoint(touch.location());
        }
    }
}
