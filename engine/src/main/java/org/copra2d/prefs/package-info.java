/** Settings and scores that outlast a run of the game. */
@NullMarked
package org.copra2d.prefs;

import org.jspecify.annotations.NullMarked;
