/** A large tile map that scrolls. */
@NullMarked
package org.copra2d.benchmarks.maps;

import org.jspecify.annotations.NullMarked;
