/** Divides frames into phases and calls, for the inspector and for Java Flight Recorder. */
@NullMarked
package org.copra2d.internal.profile;

import org.jspecify.annotations.NullMarked;
