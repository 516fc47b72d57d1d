/** Particles: an effect is a recipe, from a file or from code, and a system is the node that plays one. */
@NullMarked
package org.copra2d.particle;

import org.jspecify.annotations.NullMarked;
