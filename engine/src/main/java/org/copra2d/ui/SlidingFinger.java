package org.copra2d.ui;

import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.jspecify.annotations.Nullable;

/** Follows one finger over the items of a {@linkplain Menu#setSliding sliding} menu. */
final class SlidingFinger implements TouchListener {
    private final Menu menu;
    private @Nullable MenuItem held;
    private boolean down;

    SlidingFinger(Menu menu) {
        this.menu = menu;
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        if (down || !menu.isSliding() || !menu.isEnabled() || !menu.isShown()) {
            return false;
        }
        hold(itemUnder(touch));
        down = held != null;
        return down;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        hold(itemUnder(touch));
    }

    @Override
    public void onTouchEnded(Touch touch) {
        MenuItem item = held;
        onTouchCancelled(touch);
        if (item != null && menu.holds(item)) {
            item.activate();
        }
    }

    @Override
    public void onTouchCancelled(Touch touch) {
        down = false;
        hold(null);
    }

    private void hold(@Nullable MenuItem item) {
        MenuItem before = held;
        held = item;
        if (before != null && before != item) {
            before.setPressed(false);
        }
        if (item != null && item != before) {
            menu.setFocus(item);
            item.setPressed(true);
        }
    }

    private @Nullable MenuItem itemUnder(Touch touch) {
        for (int i = 0; i < menu.getChildrenCount(); i++) {
            if (menu.getChildAt(i) instanceof MenuItem item
                    && item.isVisible()
                    && item.isEnabled()
                    && item.containsWorldPoint(touch.location())) {
                return item;
            }
        }
        return null;
    }
}
