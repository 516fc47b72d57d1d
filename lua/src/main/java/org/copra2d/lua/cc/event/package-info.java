/** Touches, keys, custom events and their listeners. */
@NullMarked
package org.copra2d.lua.cc.event;

import org.jspecify.annotations.NullMarked;
