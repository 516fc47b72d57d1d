/** Buttons, toggles, menus and progress displays. */
@NullMarked
package org.copra2d.ui;

import org.jspecify.annotations.NullMarked;
