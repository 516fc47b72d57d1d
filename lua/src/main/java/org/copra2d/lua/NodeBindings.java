package org.copra2d.lua;

import org.copra2d.lua.cc.LayerModule;
import org.copra2d.lua.cc.NodeModule;

/** {@code cc.Ref}, nodes, scenes and layers. */
final class NodeBindings {
    private NodeBindings() {}

    static void declare(Session session) {
        RefBindings.declare(session);
        new NodeModule().bind(session.bindings);
        new LayerModule().bind(session.bindings);
    }
}
