/** A game server that runs many rooms on a few threads. */
@NullMarked
package org.copra2d.integrations.server;

import org.jspecify.annotations.NullMarked;
