/** Labels and the fonts that they draw with. */
@NullMarked
package org.copra2d.text;

import org.jspecify.annotations.NullMarked;
