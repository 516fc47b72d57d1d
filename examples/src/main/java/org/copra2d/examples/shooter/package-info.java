/**
 * Starlane, a vertical shooter. A good order in which to read it:
 *
 * <ol>
 *   <li>{@code GameScene}: pausing a scene while its {@code PauseMenu} moves, and replacing a scene.
 *   <li>{@code Ship}: an update, an interval timer, and one-shots with a handle and with a key.
 *   <li>{@code Waves}: timers that hand over to one another, and a time scale.
 *   <li>{@code BulletTime}: a second time scale, higher up the tree, which multiplies the first.
 *   <li>{@code Gunship} and {@code Effects}: actions, for motion and for looks.
 *   <li>{@code Controls}: keys, touches and a gamepad.
 *   <li>{@code Art}, {@code Cue} and {@code Choices}: a sprite sheet and its animations, sound, and menus.
 *   <li>{@code Saved} and {@code HighScore}: preferences.
 * </ol>
 *
 * <p>Nothing here tidies up after itself: timers and actions end when their node is removed.
 */
@NullMarked
package org.copra2d.examples.shooter;

import org.jspecify.annotations.NullMarked;
