/** The Director, its transitions, the window and the machine. */
@NullMarked
package org.copra2d.lua.cc.director;

import org.jspecify.annotations.NullMarked;
