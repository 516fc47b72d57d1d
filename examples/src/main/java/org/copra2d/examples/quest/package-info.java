/**
 * Emberwood, a top-down adventure on an island that is larger than the screen. A good order in which to read it:
 *
 * <ol>
 *   <li>{@code Island}: a map from Tiled in a world with a camera, and trees to walk behind.
 *   <li>{@code Level}: making things from the map's objects and properties, and changing its tiles.
 *   <li>{@code Creature} and {@code Hero}: walls, animations, a hit flash, and finding what a sword hits.
 *   <li>{@code Slime}, {@code Bat} and {@code Toadstool}: enemies that live on timers and actions.
 *   <li>{@code Hud} and {@code Minimap}: what stays put, and a second view of the world.
 *   <li>{@code Effects}: particles.
 *   <li>{@code GameScene} and {@code Controls}: pausing, winning and losing, and the keyboard and a gamepad.
 * </ol>
 *
 * <p>A point is one pixel of the art, and a tile is 16 of them. To change the island, open {@code island.tmx} in Tiled.
 */
@NullMarked
package org.copra2d.examples.quest;

import org.jspecify.annotations.NullMarked;
