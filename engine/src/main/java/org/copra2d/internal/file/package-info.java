/** What the readers of all kinds of file share. */
@NullMarked
package org.copra2d.internal.file;

import org.jspecify.annotations.NullMarked;
