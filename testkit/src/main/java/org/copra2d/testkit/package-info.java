/** Tests for games. Start at {@link org.copra2d.testkit.GameTest}. */
@NullMarked
package org.copra2d.testkit;

import org.jspecify.annotations.NullMarked;
