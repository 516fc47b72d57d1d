/** The {@code cc} classes. They are bound as any module's would be, through {@link org.copra2d.lua.bind}. */
@NullMarked
package org.copra2d.lua.cc;

import org.jspecify.annotations.NullMarked;
