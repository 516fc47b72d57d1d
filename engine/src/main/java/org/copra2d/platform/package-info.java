/** What a back end gives the engine: time, input, graphics and decoders. */
@NullMarked
package org.copra2d.platform;

import org.jspecify.annotations.NullMarked;
