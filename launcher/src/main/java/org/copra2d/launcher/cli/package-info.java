/** What every command shares: reading its flags, and telling what went wrong. */
@NullMarked
package org.copra2d.launcher.cli;

import org.jspecify.annotations.NullMarked;
