/** Immutable recipes that change a node over time. */
@NullMarked
package org.copra2d.action;

import org.jspecify.annotations.NullMarked;
