/** Keys, touches, the mouse, gamepads and window events. */
@NullMarked
package org.copra2d.input;

import org.jspecify.annotations.NullMarked;
