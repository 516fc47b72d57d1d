/** Typed events and the order in which listeners hear them. */
@NullMarked
package org.copra2d.event;

import org.jspecify.annotations.NullMarked;
