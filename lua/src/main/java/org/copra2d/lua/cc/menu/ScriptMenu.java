package org.copra2d.lua.cc.menu;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.copra2d.math.Size;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;
import org.copra2d.ui.Menu;

/** A {@code cc.Menu}: a layer of the window's size with its corner at the window's middle, which only touches work. */
final class ScriptMenu extends Menu {
    /** The children that were added since it was last drawn. */
    private final Set<Node> newcomers = new LinkedHashSet<>();

    ScriptMenu(Size window) {
        setFocusEnabled(false);
        setSliding(true);
        setCascadeColorEnabled(true);
        setAnchorPoint(0.5f, 0.5f);
        setIgnoreAnchorPointForPosition(true);
        setContentSize(window.width(), window.height());
        setPosition(window.width() / 2, window.height() / 2);
    }

    /** Returns a menu's children as cocos2d-x lines them up: it sorts them by z only when it draws them. */
    static List<Node> inLine(Menu menu) {
        List<Node> line = new ArrayList<>(menu.getChildren());
        if (menu instanceof ScriptMenu own) {
            line.removeAll(own.newcomers);
            own.newcomers.stream().filter(child -> child.getParent() == menu).forEach(line::add);
        }
        return line;
    }

    @Override
    public void addChild(Node child, int z) {
        super.addChild(child, z);
        newcomers.remove(child);
        newcomers.add(child);
        invalidateDrawing();
        // A hidden menu is never drawn, and must not collect the items that have left it.
        if (newcomers.size() > 2 * getChildrenCount()) {
            newcomers.removeIf(other -> other.getParent() != this);
        }
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        newcomers.clear();
    }
}
