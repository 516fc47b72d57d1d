/** The way that saved data and other values from outside a game take through a recording or a replay. */
@NullMarked
package org.copra2d.internal.outside;

import org.jspecify.annotations.NullMarked;
