/**
 * Clover Keep, a tower defence. A good order in which to read it:
 *
 * <ol>
 *   <li>{@code Tower}: one repeating timer, which an upgrade schedules again with a shorter interval.
 *   <li>{@code Creep}: a walk and a frame animation as actions, slowed by a time scale that a one-shot ends.
 *   <li>{@code Waves}: timers that hand over to one another.
 *   <li>{@code GameScene}, {@code Hud} and {@code BuildMenu}: menus, pausing and fast-forward.
 *   <li>{@code TitleScene}: loading in the background.
 *   <li>{@code SaveSlot}, and {@code save} and {@code load} in the others: saving in mid-game.
 * </ol>
 */
@NullMarked
package org.copra2d.examples.towers;

import org.jspecify.annotations.NullMarked;
