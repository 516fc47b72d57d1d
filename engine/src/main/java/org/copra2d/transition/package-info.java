/** Ready-made ways from one scene to the next. */
@NullMarked
package org.copra2d.transition;

import org.jspecify.annotations.NullMarked;
