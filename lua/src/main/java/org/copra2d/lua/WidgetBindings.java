package org.copra2d.lua;

import org.copra2d.lua.cc.LabelModule;
import org.copra2d.lua.cc.MenuModule;

/** Labels and menus. */
final class WidgetBindings {
    private WidgetBindings() {}

    static void declare(Session session) {
        new LabelModule().bind(session.bindings);
        new MenuModule().bind(session.bindings);
    }
}
