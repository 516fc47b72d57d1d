/** The back end that needs no native code. Not part of the API. */
@NullMarked
package org.copra2d.internal.platform;

import org.jspecify.annotations.NullMarked;
