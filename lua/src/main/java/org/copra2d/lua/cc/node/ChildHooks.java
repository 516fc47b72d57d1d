package org.copra2d.lua.cc.node;

import java.util.Arrays;
import java.util.Set;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;

/** A parent whose class overrides a method that is given a child has no need to search for it, and may keep it. */
final class ChildHooks extends ClassValue<Boolean> {
    private static final Set<String> HOOKS =
            Set.of("addChild", "removeChild", "reorderChild", "childResized", "childScaled");

    /** The nodes of this package and its siblings keep only what their Lua side holds. */
    private static final String OWN_PACKAGES = "org.copra2d.lua.cc.";

    void noteAdding(Node parent, Node child) {
        if (get(parent.getClass())) {
            FoundNodes.markFound(child);
        }
    }

    @Override
    protected Boolean computeValue(Class<?> type) {
        if (type == Node.class) {
            return false;
        }
        boolean overrides =
                Arrays.stream(type.getDeclaredMethods()).anyMatch(method -> HOOKS.contains(method.getName()));
        return (overrides && !type.getName().startsWith(OWN_PACKAGES)) || get(type.getSuperclass());
    }
}
