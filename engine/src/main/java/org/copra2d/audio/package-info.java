/** Sound effects and music. */
@NullMarked
package org.copra2d.audio;

import org.jspecify.annotations.NullMarked;
