/** Runs a cocos2d-x Lua project as it stands. Start with {@link org.copra2d.cocos.CocosProject}. */
@NullMarked
package org.copra2d.cocos;

import org.jspecify.annotations.NullMarked;
