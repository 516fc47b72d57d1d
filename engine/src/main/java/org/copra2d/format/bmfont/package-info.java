/** Reads BMFont's text, XML and binary files. */
@NullMarked
package org.copra2d.format.bmfont;

import org.jspecify.annotations.NullMarked;
