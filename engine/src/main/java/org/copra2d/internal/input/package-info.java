/** Turns raw input into held keys, touches and calls of listeners. Not part of the API. */
@NullMarked
package org.copra2d.internal.input;

import org.jspecify.annotations.NullMarked;
