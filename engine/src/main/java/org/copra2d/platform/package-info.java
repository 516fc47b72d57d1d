/**
 * What a back end gives the engine: time, input, graphics, sound and decoders. Of all this, a game needs only {@link
 * org.copra2d.platform.ResolutionPolicy}.
 *
 * <p>A back end that is written against these interfaces keeps working. They gain only default methods, and the layout
 * of a quad does not change. The enums that a back end is given may gain constants: it treats a blend mode or a filter
 * that it does not know as the first of its enum, and stays silent for an unknown encoding.
 */
@NullMarked
package org.copra2d.platform;

import org.jspecify.annotations.NullMarked;
