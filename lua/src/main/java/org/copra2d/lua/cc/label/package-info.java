/** Labels and their fonts. */
@NullMarked
package org.copra2d.lua.cc.label;

import org.jspecify.annotations.NullMarked;
