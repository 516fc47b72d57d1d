/** Fonts, their fallbacks and the layout of text, in plain Java. Not part of the API. */
@NullMarked
package org.copra2d.internal.font;

import org.jspecify.annotations.NullMarked;
