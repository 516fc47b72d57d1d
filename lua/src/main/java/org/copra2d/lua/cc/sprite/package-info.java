/** Textures, frames, sprites, animations and shapes. */
@NullMarked
package org.copra2d.lua.cc.sprite;

import org.jspecify.annotations.NullMarked;
