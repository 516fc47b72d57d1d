/** What a module needs to give scripts its own classes and functions. Start with {@link org.copra2d.lua.bind.LuaModule}. */
@NullMarked
package org.copra2d.lua.bind;

import org.jspecify.annotations.NullMarked;
