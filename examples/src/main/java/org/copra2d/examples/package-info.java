/** The list of examples, which {@code ./run} hands to the launcher. */
@NullMarked
package org.copra2d.examples;

import org.jspecify.annotations.NullMarked;
