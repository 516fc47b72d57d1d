package org.copra2d.ui;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.copra2d.internal.event.Callbacks;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Something to click or tap, which shows one of several nodes, its <em>looks</em>. It is anchored at its middle and as
 * large as its plain look. In a {@link Menu}, the keyboard and gamepads work it too.
 */
public abstract sealed class MenuItem extends Node permits Button, Toggle {
    /** What an item is doing, which decides how it looks. */
    public enum State {
        NORMAL,
        /** The mouse is over it or, in a menu, it is the one that Enter would choose. */
        FOCUSED,
        PRESSED,
        DISABLED
    }

    private static final float FOCUSED_SCALE = 1.1f;
    private static final float PRESSED_SCALE = 0.95f;
    private static final int PRESSED_TINT = 0xC0C0C0;
    private static final int DISABLED_OPACITY = 90;

    /** Holds the looks, so that showing a state changes neither the item's own transform nor theirs. */
    private final Node face = new Node();

    private @Nullable Node shown;
    private @Nullable Integer touchId;
    private @Nullable Consumer<State> onState;
    private @Nullable State announced;
    private boolean enabled = true;
    private boolean focused;
    private boolean pressed;

    MenuItem() {
        setAnchorPoint(0.5f, 0.5f);
        cascade(this);
        cascade(face);
        addChild(face);
        listeners().onTouchAndSwallow(new Finger());
        listeners().onHover(this::hovered);
    }

    /** Returns the node that gives the item its size. */
    abstract Node plainLook();

    /** Returns the node for a state, or null to have the plain one scaled or dimmed. */
    abstract @Nullable Node lookFor(State state);

    abstract void activated();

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

    /** Lets the item be used, or not. A disabled item still keeps touches from what lies under it. */
    public final void setEnabled(boolean enable) {
        checkThread();
        enabled = enable;
        pressed &= enable;
        refresh();
        if (getParent() instanceof Menu menu) {
            menu.mendFocus();
        }
    }

    @Override
    public boolean containsWorldPoint(Vec2 point) {
        fit();
        return super.containsWorldPoint(point);
    }

    /** A label that is a look may have been given another text. */
    @Override
    protected void draw(Canvas canvas) {
        fit();
    }

    final void addLook(Node look) {
        face.addChild(requireNonNull(look, "look is null"));
        look.setVisible(false);
        cascade(look);
    }

    final void setFocused(boolean focus) {
        focused = focus;
        refresh();
    }

    final void setPressed(boolean press) {
        pressed = press && enabled;
        refresh();
    }

    final void refresh() {
        State state = getState();
        Node own = lookFor(state);
        if (shown != null) {
            shown.setVisible(false);
        }
        shown = own != null ? own : plainLook();
        shown.setVisible(true);
        State made = own != null || onState != null ? State.NORMAL : state;
        face.setScale(
                switch (made) {
                    case FOCUSED -> FOCUSED_SCALE;
                    case PRESSED -> PRESSED_SCALE;
                    case NORMAL, DISABLED -> 1;
                });
        face.setRgb(made == State.PRESSED ? PRESSED_TINT : 0xFFFFFF);
        face.setOpacity(made == State.DISABLED ? DISABLED_OPACITY : 255);
        Rect box = shown.getBoundingBox();
        shown.setPosition(shown.getPosition().minus(box.center()));
        fit();
        if (onState != null && state != announced) {
            announced = state;
            onState.accept(state);
        }
    }

    final void fit() {
        Node plain = plainLook();
        setContentSize(plain.getWidth() * Math.abs(plain.getScaleX()), plain.getHeight() * Math.abs(plain.getScaleY()));
        face.setPosition(getWidth() / 2, getHeight() / 2);
    }

    private void hovered(boolean over) {
        if (!(getParent() instanceof Menu menu)) {
            setFocused(over);
        } else if (over && menu.canFocus(this)) {
            menu.setFocus(this);
        }
    }

    private static void cascade(Node node) {
        node.setCascadeOpacityEnabled(true);
        node.setCascadeColorEnabled(true);
    }

    /** The first finger on the item works it; others are swallowed and ignored. */
    private final class Finger implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            if (!isOver(touch)) {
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
