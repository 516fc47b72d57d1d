/** The built-in shaders, and nodes that clip, draw into a texture or leave a trail. */
@NullMarked
package org.copra2d.effect;

import org.jspecify.annotations.NullMarked;
