package org.copra2d.lua.cc.menu;

import java.util.List;
import org.copra2d.scene.Node;
import org.copra2d.ui.MenuItem;
import org.jspecify.annotations.Nullable;

/** A {@code cc.MenuItemToggle}. Of its choices, which are items too, only the one that it shows is its child. */
final class ToggleItem extends ScriptItem {
    List<MenuItem> choices = List.of();

    private @Nullable MenuItem shown;
    private int index;
    private boolean choicesEnabled = true;

    ToggleItem() {
        cascade();
    }

    /** Takes one or more choices, and keeps the index if there are enough. */
    void setChoices(List<MenuItem> newChoices) {
        for (MenuItem choice : newChoices) {
            if (choice != shown && choice.getParent() != null) {
                throw new IllegalArgumentException("a toggle's choice must have no parent, but " + choice + " has one");
            }
        }
        choices = List.copyOf(newChoices);
        setSelectedIndex(index < choices.size() ? index : 0);
    }

    int getSelectedIndex() {
        return index;
    }

    @Nullable
    MenuItem getSelectedItem() {
        return shown;
    }

    void setSelectedIndex(int newIndex) {
        MenuItem choice = choices.get(newIndex);
        if (choice != shown) {
            addChild(choice);
            if (shown != null) {
                shown.setPressed(false);
                shown.removeFromParent(false);
            }
            shown = choice;
            childResized(choice);
            showState(getState());
        }
        index = newIndex;
    }

    @Override
    protected void childResized(Node child) {
        if (child == shown) {
            takeSizeOf(child);
            child.setPosition(getWidth() / 2, getHeight() / 2);
        }
    }

    @Override
    protected void showState(State state) {
        if (choicesEnabled != isEnabled()) {
            choicesEnabled = isEnabled();
            choices.forEach(choice -> choice.setEnabled(choicesEnabled));
        }
        if (shown != null) {
            shown.setPressed(isSelected(state));
        }
    }

    @Override
    protected void activated() {
        if (!choices.isEmpty()) {
            setSelectedIndex((index + 1) % choices.size());
        }
        super.activated();
    }
}
