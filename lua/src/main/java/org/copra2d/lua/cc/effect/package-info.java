/** Shaders, clipping, render textures and motion streaks. */
@NullMarked
package org.copra2d.lua.cc.effect;

import org.jspecify.annotations.NullMarked;
