package org.copra2d.ui;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.IntConsumer;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** Shows one of several choices, and moves on to the next with each click. It shows its state as a button does. */
public final class Toggle extends FacedItem {
    private final List<Node> choices;
    private final IntConsumer onChange;
    private int selected;

    /**
     * Makes a toggle that shows the first of {@code choices}, which it takes over.
     *
     * @param onChange given the new choice's index after a click
     * @throws IllegalArgumentException if there is no choice, or one has a parent or is there twice
     */
    public Toggle(List<? extends Node> choices, IntConsumer onChange) {
        this.choices = List.copyOf(requireNonNull(choices, "choices is null"));
        this.onChange = requireNonNull(onChange, "onChange is null");
        if (choices.isEmpty()
                || choices.stream().anyMatch(choice -> choice.getParent() != null)
                || choices.stream().distinct().count() < choices.size()) {
            throw new IllegalArgumentException(
                    "choices must be one or more different nodes without a parent, but are " + choices);
        }
        this.choices.forEach(this::addLook);
        refresh();
    }

    /** Returns the index of the choice that is shown. */
    public int getSelectedIndex() {
        return selected;
    }

    /**
     * Shows a choice, without calling the function.
     *
     * @throws IllegalArgumentException if there is no such choice
     */
    public void setSelectedIndex(int index) {
        if (index < 0 || index >= choices.size()) {
            throw new IllegalArgumentException("index must be 0 to " + (choices.size() - 1) + ", but is " + index);
        }
        checkThread();
        selected = index;
        refresh();
    }

    @Override
    Node plainLook() {
        return choices.get(selected);
    }

    @Override
    @Nullable
    Node lookFor(State state) {
        return null;
    }

    @Override
    protected void activated() {
        setSelectedIndex((selected + 1) % choices.size());
        onChange.accept(selected);
    }
}
