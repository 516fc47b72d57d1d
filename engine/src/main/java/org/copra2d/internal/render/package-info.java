/** The queue of render commands and what feeds it. Not part of the API. */
@NullMarked
package org.copra2d.internal.render;

import org.jspecify.annotations.NullMarked;
