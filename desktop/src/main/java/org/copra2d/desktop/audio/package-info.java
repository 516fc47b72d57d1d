/** Plays sound through OpenAL. */
@NullMarked
package org.copra2d.desktop.audio;

import org.jspecify.annotations.NullMarked;
