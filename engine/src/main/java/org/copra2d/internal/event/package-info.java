/** Keeps listeners in order and calls them. Not part of the API. */
@NullMarked
package org.copra2d.internal.event;

import org.jspecify.annotations.NullMarked;
