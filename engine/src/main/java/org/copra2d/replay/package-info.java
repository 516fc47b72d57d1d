/** Records a game's deltas, input and seed to a file, and plays them back with every callback on the same frame. */
@NullMarked
package org.copra2d.replay;

import org.jspecify.annotations.NullMarked;
