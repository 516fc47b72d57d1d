/** Nodes that draw pictures and shapes. */
@NullMarked
package org.copra2d.sprite;

import org.jspecify.annotations.NullMarked;
