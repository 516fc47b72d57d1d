/** Runs the engine for long, in parallel and at size. {@code docs/load.md} says what that proves. */
package org.copra2d.examples.load;
