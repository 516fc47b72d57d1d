/** The Director and the tree of nodes that it runs. */
@NullMarked
package org.copra2d.scene;

import org.jspecify.annotations.NullMarked;
