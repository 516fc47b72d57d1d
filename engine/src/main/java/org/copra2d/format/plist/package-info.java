/** Property lists, as plain maps and lists. */
@NullMarked
package org.copra2d.format.plist;

import org.jspecify.annotations.NullMarked;
