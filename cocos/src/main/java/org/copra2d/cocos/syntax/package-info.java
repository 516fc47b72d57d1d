/** Reads Lua's source text, for those who rewrite it or check it. */
@NullMarked
package org.copra2d.cocos.syntax;

import org.jspecify.annotations.NullMarked;
