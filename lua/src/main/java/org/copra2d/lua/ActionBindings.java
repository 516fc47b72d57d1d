package org.copra2d.lua;

import java.util.function.Function;
import org.copra2d.action.Action;
import org.copra2d.lua.cc.ActionClass;
import org.copra2d.lua.cc.ActionModule;
import org.copra2d.lua.cc.ScriptAction;

/** The actions. */
final class ActionBindings {
    private ActionBindings() {}

    static void declare(Session session) {
        new ActionModule().bind(session.bindings);
    }

    /** Declares an action for bindings that have no signatures. */
    static void plain(Api api, String name, Function<Arguments, Action> maker) {
        ActionClass type = ActionClass.interval(api.session.bindings, "cc." + name);
        api.existing("cc." + name, ScriptAction.class).function("create", in -> type.adopt(maker.apply(in)));
    }
}
