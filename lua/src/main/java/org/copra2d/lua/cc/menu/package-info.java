/** Menus and their items. */
@NullMarked
package org.copra2d.lua.cc.menu;

import org.jspecify.annotations.NullMarked;
