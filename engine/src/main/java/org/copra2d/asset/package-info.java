/** Textures, sprite sheets, fonts and any other kind of file: loaded by name, cached and released. */
@NullMarked
package org.copra2d.asset;

import org.jspecify.annotations.NullMarked;
