/** Reads the manual, and applies its tutorial to a project. */
@NullMarked
package org.copra2d.doctest;

import org.jspecify.annotations.NullMarked;
