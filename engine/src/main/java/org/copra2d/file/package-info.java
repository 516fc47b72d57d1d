/** Folders of files, wherever they are kept, and the search paths that find a file in them. */
@NullMarked
package org.copra2d.file;

import org.jspecify.annotations.NullMarked;
