/** Images through stb_image and glyphs through FreeType. Not part of the API. */
@NullMarked
package org.copra2d.desktop.decode;

import org.jspecify.annotations.NullMarked;
