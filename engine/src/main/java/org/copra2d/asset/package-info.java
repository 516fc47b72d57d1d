/** Images and fonts, loaded by name and cached. */
@NullMarked
package org.copra2d.asset;

import org.jspecify.annotations.NullMarked;
