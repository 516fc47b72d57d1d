/** A libGDX game whose timers are Copra's. */
@NullMarked
package org.copra2d.integrations.gdx;

import org.jspecify.annotations.NullMarked;
