/** Copra's worlds, cameras and views, and cocos2d-x's cameras and parallax nodes. */
@NullMarked
package org.copra2d.lua.cc.camera;

import org.jspecify.annotations.NullMarked;
