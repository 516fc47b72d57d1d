/** The inspector: what is scheduled, why it stands still, and where a frame's time goes. */
@NullMarked
package org.copra2d.debug;

import org.jspecify.annotations.NullMarked;
