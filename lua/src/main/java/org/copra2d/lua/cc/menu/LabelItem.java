package org.copra2d.lua.cc.menu;

import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** A {@code cc.MenuItemLabel}, which grows while it is selected and turns grey while it is disabled. */
final class LabelItem extends ScriptItem {
    Color disabledColor = new Color(126, 126, 126, 255);

    private @Nullable Node label;

    /** The colour to go back to, while it is disabled. */
    private @Nullable Color enabledColor;

    LabelItem(@Nullable Node label) {
        cascade();
        setLabel(label);
    }

    @Nullable
    Node getLabel() {
        return label;
    }

    void setLabel(@Nullable Node newLabel) {
        if (newLabel != label) {
            replaceLook(label, newLabel);
            label = newLabel;
        }
        takeSizeOf(label);
    }

    @Override
    protected void childResized(Node child) {
        if (child == label) {
            takeSizeOf(child);
        }
    }

    @Override
    protected void showState(State state) {
        zoom(isSelected(state));
        if (state == State.DISABLED && enabledColor == null) {
            enabledColor = getColor();
            setColor(disabledColor);
        } else if (state != State.DISABLED && enabledColor != null) {
            setColor(enabledColor);
            enabledColor = null;
        }
    }

    @Override
    protected void activated() {
        settle();
        super.activated();
    }
}
