package org.copra2d.ui;

import static java.util.Objects.requireNonNull;

import org.copra2d.math.Rect;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * An item that shows one of several nodes, its <em>looks</em>, and is as large as the plain one. It scales or dims that
 * for a state that has no look of its own.
 */
abstract sealed class FacedItem extends MenuItem permits Button, Toggle {
    private static final float FOCUSED_SCALE = 1.1f;
    private static final float PRESSED_SCALE = 0.95f;
    private static final int PRESSED_TINT = 0xC0C0C0;
    private static final int DISABLED_OPACITY = 90;

    /** Holds the looks, so that showing a state changes neither the item's own transform nor theirs. */
    private final Node face = new Node() {
        @Override
        protected void childResized(Node look) {
            fit();
        }

        @Override
        protected void childScaled(Node look) {
            fit();
        }
    };

    private @Nullable Node shown;

    FacedItem() {
        cascade(this);
        cascade(face);
        addChild(face);
    }

    /** Returns the node that gives the item its size. */
    abstract Node plainLook();

    /** Returns the node for a state, or null to have the plain one scaled or dimmed. */
    abstract @Nullable Node lookFor(State state);

    @Override
    protected final void showState(State state) {
        Node own = lookFor(state);
        if (shown != null) {
            shown.setVisible(false);
        }
        shown = own != null ? own : plainLook();
        shown.setVisible(true);
        State made = own != null || isShownByGame() ? State.NORMAL : state;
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
    }

    private void fit() {
        Node plain = plainLook();
        setContentSize(plain.getWidth() * Math.abs(plain.getScaleX()), plain.getHeight() * Math.abs(plain.getScaleY()));
        face.setPosition(getWidth() / 2, getHeight() / 2);
    }

    final void addLook(Node look) {
        face.addChild(requireNonNull(look, "look is null"));
        look.setVisible(false);
        cascade(look);
    }

    private static void cascade(Node node) {
        node.setCascadeOpacityEnabled(true);
        node.setCascadeColorEnabled(true);
    }
}
