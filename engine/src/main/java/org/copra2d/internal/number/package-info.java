/** Compares numbers for the value types. Not part of the API. */
@NullMarked
package org.copra2d.internal.number;

import org.jspecify.annotations.NullMarked;
