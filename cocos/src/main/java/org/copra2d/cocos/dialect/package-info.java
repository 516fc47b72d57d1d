/** Gives Lua 5.4 the library and the manners of Lua 5.1 and LuaJIT. */
@NullMarked
package org.copra2d.cocos.dialect;

import org.jspecify.annotations.NullMarked;
