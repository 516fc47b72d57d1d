/** The only part of the engine that opens files and starts threads. A browser back end never reaches it. */
@NullMarked
package org.copra2d.internal.jvm;

import org.jspecify.annotations.NullMarked;
