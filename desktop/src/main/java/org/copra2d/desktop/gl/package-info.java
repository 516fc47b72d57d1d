/** The graphics device, on OpenGL 3.3 core. Not part of the API. */
@NullMarked
package org.copra2d.desktop.gl;

import org.jspecify.annotations.NullMarked;
