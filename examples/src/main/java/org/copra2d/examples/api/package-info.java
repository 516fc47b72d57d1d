/** What the launcher needs from an example. */
@NullMarked
package org.copra2d.examples.api;

import org.jspecify.annotations.NullMarked;
