package org.copra2d.lua.cc.menu;

import org.copra2d.action.ActionHandle;
import org.copra2d.action.Actions;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.scene.Node;
import org.copra2d.ui.MenuItem;
import org.jspecify.annotations.Nullable;

/** A {@code cc.MenuItem}: it calls a script's function, and its subclasses say what it shows. */
class ScriptItem extends MenuItem {
    private static final float ZOOM = 1.2f;
    private static final double ZOOM_SECONDS = 0.1;

    @Nullable
    LuaRef handler;

    private @Nullable ActionHandle zooming;
    private boolean zoomed;
    private float plainScale = 1;

    /** Tells whether it is held down, or has its menu's focus. */
    static boolean isSelected(State state) {
        return state == State.PRESSED || state == State.FOCUSED;
    }

    @Override
    protected void showState(State state) {}

    @Override
    protected void activated() {
        if (handler != null) {
            handler.callWith(getTag(), this);
        }
    }

    /** Without a function it is only a picture, or a toggle's choice. */
    @Override
    protected final boolean worksOutsideMenus() {
        return handler != null && !(getParent() instanceof ToggleItem);
    }

    /** Starts to enlarge the item, or to take it back to the scale that it had. */
    final void zoom(boolean in) {
        if (in != zoomed) {
            zoomed = in;
            if (zooming != null && zooming.isActive()) {
                zooming.stop();
            } else if (in) {
                plainScale = getScaleX();
            }
            zooming = runAction(Actions.scaleTo(ZOOM_SECONDS, in ? plainScale * ZOOM : plainScale));
        }
    }

    /** Stops all of the item's actions, and undoes its zoom at once. */
    final void settle() {
        if (zoomed || (zooming != null && zooming.isActive())) {
            setScale(plainScale);
        }
        zoomed = false;
        stopAllActions();
    }

    final void cascade() {
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /** Makes one node a child, placed by its lower left corner, in place of another. Either may be null. */
    final void replaceLook(@Nullable Node old, @Nullable Node look) {
        if (look != null) {
            addChild(look);
            look.setAnchorPoint(0, 0);
        }
        if (old != null && old.getParent() == this) {
            old.removeFromParent();
        }
    }

    final void takeSizeOf(@Nullable Node look) {
        if (look != null) {
            setContentSize(look.getWidth(), look.getHeight());
        }
    }
}
