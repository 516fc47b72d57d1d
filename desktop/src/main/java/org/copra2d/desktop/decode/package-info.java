/** Images through stb_image, glyphs through FreeType and shaping through HarfBuzz. Not part of the API. */
@NullMarked
package org.copra2d.desktop.decode;

import org.jspecify.annotations.NullMarked;
