/** SDL3's windows, OpenGL contexts and input. */
@NullMarked
package org.copra2d.desktop.sdl;

import org.jspecify.annotations.NullMarked;
