/** What a Director does for its services, which a game must not: moving them on, and freeing them. */
@NullMarked
package org.copra2d.internal.director;

import org.jspecify.annotations.NullMarked;
