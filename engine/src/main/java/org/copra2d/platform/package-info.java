/**
 * What a back end gives the engine: time, input, the screen, graphics, sound, decoders, files and background work. Of
 * all this, a game needs only {@link org.copra2d.platform.ResolutionPolicy} and {@link
 * org.copra2d.platform.ScreenLayout}. The interfaces for back ends may change with any release.
 */
@NullMarked
package org.copra2d.platform;

import org.jspecify.annotations.NullMarked;
