/** A tour of the engine, one page to a file. Start reading at {@link org.copra2d.examples.tour.Tour}. */
@NullMarked
package org.copra2d.examples.tour;

import org.jspecify.annotations.NullMarked;
