/** The helpers that cocos2d-x's games know as its framework. They are written in Lua, in the files beside this package. */
@NullMarked
package org.copra2d.lua.framework;

import org.jspecify.annotations.NullMarked;
