package org.copra2d.lua.cc.menu;

import java.util.EnumMap;
import java.util.Map;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** A {@code cc.MenuItemSprite}, which shows one of up to three children and is as large as the normal one. */
final class SpriteItem extends ScriptItem {
    private final Map<State, Node> looks = new EnumMap<>(State.class);

    SpriteItem(@Nullable Node normal, @Nullable Node pressed, @Nullable Node disabled) {
        cascade();
        setLook(State.NORMAL, normal);
        setLook(State.PRESSED, pressed);
        setLook(State.DISABLED, disabled);
    }

    @Nullable
    Node getLook(State state) {
        return looks.get(state);
    }

    /** The normal look already stands in for one that is missing, so giving it for another state changes nothing. */
    void setLook(State state, @Nullable Node look) {
        Node old = looks.get(state);
        if (look == old || (look != null && look == looks.get(State.NORMAL))) {
            return;
        }
        // One node may be both of the other looks.
        Node other = looks.get(state == State.PRESSED ? State.DISABLED : State.PRESSED);
        replaceLook(old == other ? null : old, look == other ? null : look);
        looks.compute(state, (key, before) -> look);
        if (state == State.NORMAL) {
            takeSizeOf(look);
        }
        showState(getState());
    }

    @Override
    protected void childResized(Node child) {
        if (child == looks.get(State.NORMAL)) {
            takeSizeOf(child);
        }
    }

    @Override
    protected void showState(State state) {
        Node own = looks.get(isSelected(state) ? State.PRESSED : state);
        Node shown = own != null ? own : looks.get(State.NORMAL);
        looks.values().forEach(look -> look.setVisible(look == shown));
        // Only a menu that has been given a focus gets here, and its player must see where that is.
        zoom(state == State.FOCUSED && own == null && getParent() instanceof ScriptMenu);
    }
}
