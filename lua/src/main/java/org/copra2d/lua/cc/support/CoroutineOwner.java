package org.copra2d.lua.cc.support;

import java.util.Collection;

/** The Lua side of a node, which knows the coroutines that scripts have started on it. */
public interface CoroutineOwner {
    /** Returns those that have not ended. Each one's {@code toString()} gives its file and line. */
    Collection<?> coroutines();
}
