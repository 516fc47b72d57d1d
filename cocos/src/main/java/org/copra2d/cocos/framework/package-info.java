/** The scripts that a cocos2d-x project expects the engine to supply, beyond the framework that plain scripts have too. */
@NullMarked
package org.copra2d.cocos.framework;

import org.jspecify.annotations.NullMarked;
