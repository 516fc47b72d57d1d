/** The particle systems, their presets and their batch node. */
@NullMarked
package org.copra2d.lua.cc.particle;

import org.jspecify.annotations.NullMarked;
