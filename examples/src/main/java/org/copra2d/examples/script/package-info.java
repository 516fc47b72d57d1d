/** Starts games that are written in Lua: the snake, which is among the resources, and any script on the command line. */
@NullMarked
package org.copra2d.examples.script;

import org.jspecify.annotations.NullMarked;
