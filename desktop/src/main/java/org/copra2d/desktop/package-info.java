/** Runs a Director in a window or offscreen. Start at {@link org.copra2d.desktop.Desktop}. */
@NullMarked
package org.copra2d.desktop;

import org.jspecify.annotations.NullMarked;
