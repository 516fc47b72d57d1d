/** Nodes, scenes and layers. */
@NullMarked
package org.copra2d.lua.cc.node;

import org.jspecify.annotations.NullMarked;
