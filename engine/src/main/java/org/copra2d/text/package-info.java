/** Nodes that draw text. */
@NullMarked
package org.copra2d.text;

import org.jspecify.annotations.NullMarked;
