/** The files that scripts see: the game's folder and the writable one, through {@code io} and {@code cc.FileUtils}. */
@NullMarked
package org.copra2d.lua.files;

import org.jspecify.annotations.NullMarked;
