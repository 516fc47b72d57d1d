/** What a Director does for its parts, which a game must not: moving them on, and freeing them. */
@NullMarked
package org.copra2d.internal.upkeep;

import org.jspecify.annotations.NullMarked;
