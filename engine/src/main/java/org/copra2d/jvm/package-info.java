/** Files and threads as a Java virtual machine has them: the disk, the class path and a base for its platforms. */
@NullMarked
package org.copra2d.jvm;

import org.jspecify.annotations.NullMarked;
