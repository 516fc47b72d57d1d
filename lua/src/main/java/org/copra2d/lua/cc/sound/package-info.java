/** The two sound APIs. */
@NullMarked
package org.copra2d.lua.cc.sound;

import org.jspecify.annotations.NullMarked;
