package org.copra2d.ui;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Calls a function when it is clicked. For a state that has no look of its own, the plain look is enlarged when
 * focused, shrunk and darkened when pressed, and faded when disabled.
 */
public final class Button extends FacedItem {
    private final Map<State, Node> looks = new EnumMap<>(State.class);
    private final Runnable onClick;

    /**
     * Makes a button of a sprite, a label or any other node with a size, which it takes over.
     *
     * @throws IllegalArgumentException if the look has a parent
     */
    public Button(Node look, Runnable onClick) {
        this.onClick = requireNonNull(onClick, "onClick is null");
        setLook(State.NORMAL, look);
    }

    /**
     * Sets the node that is shown in one state, in place of any that was.
     *
     * @return this button
     * @throws IllegalArgumentException if the look has a parent
     */
    public Button setLook(State state, Node look) {
        requireNonNull(state, "state is null");
        addLook(look);
        Node replaced = looks.put(state, look);
        refresh();
        if (replaced != null) {
            replaced.removeFromParent();
            replaced.setVisible(true);
        }
        return this;
    }

    @Override
    Node plainLook() {
        return requireNonNull(looks.get(State.NORMAL));
    }

    @Override
    @Nullable
    Node lookFor(State state) {
        return looks.get(state);
    }

    @Override
    protected void activated() {
        onClick.run();
    }
}
