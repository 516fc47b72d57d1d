/** What games for quick-cocos2d-x expect of their engine. */
@NullMarked
package org.copra2d.cocos.quick;

import org.jspecify.annotations.NullMarked;
